// Reads a question bank: finds its format, then checks each question that the format's reader gives.

import * as v from 'valibot';
import { checkCount, linesOf, MAX_TEXT_BYTES } from '../../../engine/documents/bounds.ts';
import { InputError } from '../../../engine/errors.ts';
import { english, msg, type Text } from '../../../engine/messages.ts';
import type { FileContext } from '../../../engine/options.ts';
import { fileSize } from '../../../engine/text.ts';
import { resolvePictures } from '../pictures/resolve.ts';
import { MAX_BANK_BYTES } from '../questions/question.ts';
import { questionSchema, reasonFor } from '../questions/schema.ts';
import { aiken, markedChoices } from './aiken.ts';
import { csv, untitledCsv } from './csv.ts';
import { decodeBank } from './decode.ts';
import { unfinished } from './draft.ts';
import type { Bank, BankItem, Draft, Format, KeptBank, KeptRemark, ReadOptions } from './format.ts';
import { declaredGift, gift } from './gift.ts';
import { jsonIn } from './json.ts';
import { jsonTable } from './json-table.ts';
import { moodleXml } from './moodle-xml.ts';
import { openTriviaDb } from './open-trivia-db.ts';
import { openTriviaQa } from './open-trivia-qa.ts';
import { refuseOtherBytes, refuseOtherMarkup } from './other-kinds.ts';
import { pythonGameSockets } from './python-game-sockets.ts';
import { SKIP_REASONS } from './reasons.ts';
import { hasRichParts, mathsLength, withRichParts } from './rich-parts.ts';
import { withSeveralSettled } from './several-keys.ts';
import { tickcade } from './tickcade.ts';
import { QuestionChecker } from './warnings.ts';

/** The first that recognises a file reads it. */
const JSON_FORMATS: Format[] = [pythonGameSockets, openTriviaDb, jsonTable, tickcade];
const TEXT_FORMATS: Format[] = [
  moodleXml,
  declaredGift,
  openTriviaQa,
  csv,
  aiken,
  markedChoices,
  gift,
  untitledCsv,
];

const UNKNOWN_FORMAT = msg(
  'quiz.bank.unknownFormat',
  'Not a question bank. Expected a sheet with a header such as Question, Choice A, Choice B, ' +
    'Correct, or Aiken, Markdown with [x], GIFT, Moodle XML, OpenTriviaQA or JSON without comments. ' +
    '"tickcade quiz template" makes one.',
);
const MOST_MATHS = 5_000_000;
const TOO_MUCH_MATHS = msg(
  'quiz.bank.tooMuchMaths',
  'A bank can hold {most, number} characters of text with formulas. Split it into smaller files.',
  { most: MOST_MATHS },
);
const THE_FILE = msg('quiz.where.file', 'the file');

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const MOODLE_FILE = /<(file|image_base64)\b[^<>]*>[^<]*/g;
const OPTIONAL_FIELDS = ['explanation', 'seconds', 'topic', 'level', 'keepOrder'];

function checkSize(size: number, most: number): void {
  if (size <= most) return;
  throw new InputError(
    msg('quiz.bank.tooLarge', 'A bank can be at most {size}.', { size: fileSize(most) }),
  );
}

function withoutBlanks(draft: Draft): Draft {
  const isGiven = ([field, value]: [string, unknown]): boolean =>
    !OPTIONAL_FIELDS.includes(field) || (value !== undefined && value !== '');
  return Object.fromEntries(Object.entries(draft).filter(isGiven));
}

export function remarkOf(where: Text, reason: Text): KeptRemark {
  return { where: english(where), reason: english(reason), text: { where, reason } };
}

function withinLimits(items: Iterable<BankItem>): BankItem[] {
  const listed: BankItem[] = [];
  let maths = 0;
  for (const item of items) {
    listed.push(item);
    // An item may also be a warning, so the exact count comes later.
    checkCount(listed.length / 2, 'questions');
    if ('draft' in item) maths += mathsLength(item.draft);
    if (maths > MOST_MATHS) throw new InputError(TOO_MUCH_MATHS);
  }
  return listed;
}

async function bankOf(
  format: string,
  items: Iterable<BankItem>,
  options: ReadOptions,
  context: FileContext,
): Promise<Bank> {
  const { items: entries, pictures } = await resolvePictures(withinLimits(items), context);
  const bank: KeptBank = { format, questions: [], skipped: [], warnings: [] };
  const checker = new QuestionChecker();
  const skip = (where: Text, reason: Text, draft?: Draft): void => {
    const after = bank.questions.length;
    bank.skipped.push({ ...remarkOf(where, reason), after, draft: draft && unfinished(draft) });
  };
  const add = (where: Text, draft: Draft): void => {
    if (draft.fault) {
      skip(where, typeof draft.fault === 'string' ? SKIP_REASONS[draft.fault] : draft.fault, draft);
      return;
    }
    const checked = v.safeParse(questionSchema, withoutBlanks(draft), { abortEarly: true });
    if (!checked.success) {
      skip(where, reasonFor(checked.issues[0]), draft);
      return;
    }
    bank.questions.push(checked.output);
    for (const reason of [draft.warning, checker.warningsFor(checked.output, where)].flat()) {
      if (reason) bank.warnings.push(remarkOf(where, reason));
    }
  };
  for (const entry of entries) {
    if ('outline' in entry) bank.outline ??= entry.outline;
    else if ('warning' in entry) bank.warnings.push(remarkOf(entry.where, entry.warning));
    else if ('reason' in entry) skip(entry.where, entry.reason);
    else {
      const draft = withSeveralSettled(entry.draft, options);
      add(entry.where, hasRichParts(draft) ? await withRichParts(draft) : draft);
    }
    checkCount(bank.questions.length + bank.skipped.length, 'questions');
  }
  return Object.keys(pictures).length > 0 ? { ...bank, pictures } : bank;
}

/** A bank copied from a chat or a web page often keeps its code fence. */
function withoutFence(text: string): string {
  return text.trimEnd().replace(/^(\s*)```\w*|```$/g, '$1');
}

/** Nothing if no format knows the text. */
async function itemsIn(
  written: string,
  options: ReadOptions,
): Promise<{ format: string; items: Iterable<BankItem> } | undefined> {
  const lines = linesOf(withoutFence(written));
  const text = lines.join('\n');
  const source = { text, lines, ...jsonIn(text), options };
  const format = (source.items ? JSON_FORMATS : TEXT_FORMATS).find((one) => one.detects(source));
  return format && { format: format.name, items: await format.read(source) };
}

async function readText(
  bytes: Uint8Array,
  options: ReadOptions,
  context: FileContext,
): Promise<Bank> {
  const isMoodle = /<quiz[\s>]/.test(String.fromCharCode(...bytes.subarray(0, 1000)));
  if (!isMoodle) checkSize(bytes.length, MAX_TEXT_BYTES);
  const { text, warning } = await decodeBank(bytes, options.encoding);
  if (isMoodle) checkSize(text.replace(MOODLE_FILE, '').length, MAX_TEXT_BYTES);
  if (text.trim() === '') throw new InputError(msg('quiz.bank.empty', 'The bank is empty.'));
  refuseOtherMarkup(text);
  const found = await itemsIn(text, options);
  if (!found) throw new InputError(UNKNOWN_FORMAT);
  const bank = await bankOf(found.format, found.items, options, context);
  if (warning) bank.warnings.unshift(remarkOf(THE_FILE, warning));
  return bank;
}

async function readFile(
  bytes: Uint8Array,
  options: ReadOptions,
  context: FileContext,
  isZipped = false,
): Promise<Bank> {
  refuseOtherBytes(bytes);
  if (!ZIP.every((byte, at) => bytes[at] === byte)) return readText(bytes, options, context);
  const { openZip, readOffice } = await import('./office.ts');
  const parts = await openZip(bytes);
  const found = await readOffice(bytes, parts, options, (text) => itemsIn(text, {}));
  if (found) return bankOf(found.format, found.items, options, context);
  if (isZipped) throw new InputError(UNKNOWN_FORMAT);
  const { readZippedBank } = await import('./zipped-bank.ts');
  return readZippedBank(bytes, parts, (inner, readBeside) =>
    readFile(inner, options, { ...context, readBeside }, true),
  );
}

/**
 * Reads a question bank, detecting its format by content. An item that cannot be played is listed
 * in `skipped`. Rejects with `InputError` if the file as a whole is no bank.
 */
export async function readBank(
  bytes: Uint8Array,
  options: ReadOptions = {},
  context: FileContext = {},
): Promise<Bank> {
  checkSize(bytes.length, MAX_BANK_BYTES);
  return readFile(bytes, options, context);
}
