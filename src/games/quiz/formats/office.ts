// Banks that come as a zip: workbooks and Word files. Each one's library loads when it is needed.

import { filesIn, partsOf, unlessDamaged, type ZipParts } from '../../../engine/documents/zip.ts';
import { cached, msg } from '../../../engine/messages.ts';
import { MAX_BANK_BYTES } from '../questions/question.ts';
import { picturesAt, richText } from './cell-extras.ts';
import { type Attached, type BankItem, itemAt, type ReadOptions } from './format.ts';
import { withoutMarks } from './marks.ts';
import { readTables, refuseTables } from './tables.ts';
import type { WordBlock } from './word.ts';

/** Nothing if no format knows the text. */
type ReadText = (text: string) => Promise<{ items: Iterable<BankItem> } | undefined>;

const NO_HEADER = msg(
  'quiz.bank.noHeader',
  'No sheet has a header such as Question, Choice A, Choice B, Correct.',
);
const NO_LAYOUT = msg(
  'quiz.bank.wordLayout',
  'No questions were found in the Word file. Give each one choices such as "A) ..." and a line ' +
    '"ANSWER: B", or use a table with the header Question, A, B, Correct. Bold or colour does ' +
    'not mark an answer.',
);

async function readWorkbook(
  bytes: Uint8Array,
  parts: ZipParts,
  options: ReadOptions,
): Promise<BankItem[]> {
  const { workbookTables } = await import('../../../engine/documents/xlsx.ts');
  const tables = await unlessDamaged(() =>
    workbookTables(bytes, parts, 'cells', { picturesAt, richText }),
  );
  const bySheet = readTables(tables, options);
  if (!bySheet.some(Boolean)) refuseTables(tables, NO_HEADER);
  return bySheet.flatMap((items) => items ?? []);
}

function isTable(block: WordBlock): block is Exclude<WordBlock, string> {
  return typeof block !== 'string';
}

/** A table with a header is a sheet. Any other is part of the text. Nothing if neither is read. */
async function wordItems(
  blocks: WordBlock[],
  options: ReadOptions,
  readBlocks: (blocks: WordBlock[]) => ReturnType<ReadText>,
): Promise<BankItem[] | undefined> {
  const tables = blocks.filter(isTable);
  const byTable = readTables(tables, options);
  const sheets = new Set<unknown>(tables.filter((_, index) => byTable[index]));
  const text = await readBlocks(blocks.filter((block) => !sheets.has(block)));
  if (!text && sheets.size === 0) return undefined;
  return [...(text?.items ?? []), ...byTable.flatMap((found) => found ?? [])];
}

async function readWord(
  bytes: Uint8Array,
  parts: ZipParts,
  options: ReadOptions,
  readText: ReadText,
): Promise<BankItem[]> {
  const { wordBlocks, wordText } = await import('./word.ts');
  const { withWordRich } = await import('./word-rich.ts');
  const { plain, markdown } = await unlessDamaged(() => wordBlocks(parts));
  const found = await wordItems(plain, options, (blocks) => readText(wordText(blocks, false)));
  if (!found) return refuseTables(plain.filter(isTable), NO_LAYOUT);
  const twins =
    markdown &&
    (await wordItems(markdown, options, (blocks) => readText(wordText(blocks, true))).catch(
      () => undefined,
    ));
  const items = await Promise.all(found.map((item, index) => withWordRich(item, twins?.[index])));
  const readFile = filesIn(bytes);
  const attached: Attached = cached((path) => {
    const file = readFile(path, MAX_BANK_BYTES);
    return typeof file === 'string' ? undefined : file;
  });
  return items.map((item) =>
    'draft' in item ? { ...itemAt(item.where, withoutMarks(item.draft)), attached } : item,
  );
}

export function openZip(bytes: Uint8Array): Promise<ZipParts> {
  return unlessDamaged(() => partsOf(bytes, MAX_BANK_BYTES));
}

/** Nothing if the zip is neither. */
export async function readOffice(
  bytes: Uint8Array,
  parts: ZipParts,
  options: ReadOptions,
  readText: ReadText,
): Promise<{ format: string; items: BankItem[] } | undefined> {
  if (parts.has('xl/workbook.xml'))
    return { format: 'xlsx', items: await readWorkbook(bytes, parts, options) };
  if (parts.has('word/document.xml'))
    return { format: 'docx', items: await readWord(bytes, parts, options, readText) };
  return undefined;
}
