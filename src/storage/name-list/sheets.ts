// A pasted or imported list of names, as rows of cells.

import { rowsIn } from '../../engine/documents/csv-rows.ts';
import { decodeDocument } from '../../engine/documents/decode.ts';
import { partsOf, unlessDamaged } from '../../engine/documents/zip.ts';
import { InputError } from '../../engine/errors.ts';
import { COMMON_KINDS, refuseKinds } from '../../engine/file-kinds.ts';
import { msg } from '../../engine/messages.ts';
import { roleOf } from './words.ts';

export const MOST_LIST_BYTES = 4 * 2 ** 20;
const MOST_ROWS = 10_000;
const MOST_COLUMNS = 200;

export type Row = readonly string[];

export interface Sheet {
  name: string;
  rows: Row[];
  /** The rows that a filter hides, which are not in `rows`. */
  hidden: Row[];
}

const WAY_OUT = msg('names.wayOut', 'Copy the names and paste them, or save them as CSV or .xlsx.');
/** In order: a comma is the likeliest to be part of a name. */
const SEPARATORS = ['\t', ';', '|', ','];

function isFilled(row: Row): boolean {
  return row.some((cell) => cell.trim() !== '');
}

export function checkRowCount(count: number): void {
  if (count <= MOST_ROWS) return;
  throw new InputError(
    msg('names.tooManyRows', 'A list can have at most {most, number} rows.', { most: MOST_ROWS }),
  );
}

function sheetOf(name: string, all: Row[], hidden: Row[] = []): Sheet {
  const rows = all.filter(isFilled);
  checkRowCount(rows.length);
  return {
    name,
    rows: rows.map((row) => row.slice(0, MOST_COLUMNS)),
    hidden: hidden.filter(isFilled),
  };
}

/** "Ana, Bo, Cy" on one line is a list, and "Silva, Ana" is a name. */
function listInLine(line: string): Row[] | undefined {
  const byMark = line.split(/[;；、]/);
  const parts = byMark.length > 1 ? byMark : line.split(/[,\t]/);
  const isList = (byMark.length > 1 || parts.length > 2) && !parts.slice(1).some(roleOf);
  return isList ? parts.map((part) => [part]) : undefined;
}

/** The one that most lines have, or else that of a header. With neither, each line is one cell. */
function separatorOf(lines: string[]): string {
  const linesWith = (separator: string): string[] =>
    lines.filter((line) => line.includes(separator));
  const isCommon = (separator: string): boolean => 2 * linesWith(separator).length >= lines.length;
  const isInHeader = (separator: string): boolean =>
    linesWith(separator)[0]?.split(separator, MOST_COLUMNS).some(roleOf);
  return SEPARATORS.find(isCommon) ?? SEPARATORS.find(isInHeader) ?? '\t';
}

export function sheetOfText(typed: string): Sheet {
  const text = typed
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replace(/^\ufeff?("?sep=."?\n)?/i, '')
    .replaceAll('，', ', ');
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const inLine = lines.length === 1 ? listInLine(lines[0]) : undefined;
  return sheetOf('', inLine ?? rowsIn(text, separatorOf(lines)));
}

async function sheetsOfWorkbook(bytes: Uint8Array): Promise<Sheet[] | undefined> {
  const parts = await unlessDamaged(() => partsOf(bytes, MOST_LIST_BYTES * 8));
  if (!parts.has('xl/workbook.xml')) return undefined;
  const { workbookTables } = await import('../../engine/documents/xlsx.ts');
  const tables = await unlessDamaged(() => workbookTables(bytes, parts, 'listCells'));
  return tables
    .filter(({ isHidden }) => !isHidden)
    .map(({ name = '', rows, isRowHidden }) =>
      sheetOf(
        name,
        rows.filter((_, row) => !isRowHidden?.(row)),
        rows.filter((_, row) => isRowHidden?.(row)),
      ),
    );
}

/** `doubtful` names an encoding that may have given the wrong letters. Throws `InputError`. */
export async function sheetsOfFile(
  bytes: Uint8Array,
  encoding?: string,
): Promise<{ sheets: Sheet[]; doubtful?: string }> {
  const isZip = String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';
  const sheets = isZip ? await sheetsOfWorkbook(bytes) : undefined;
  if (sheets) {
    checkRowCount(sheets.reduce((sum, { rows }) => sum + rows.length, 0));
    return { sheets };
  }
  refuseKinds(bytes, COMMON_KINDS, WAY_OUT);
  const { text, doubtful } = await decodeDocument(bytes, encoding);
  if (/^\s*(<[?!a-z]|[[{]\s*["{])/i.test(text)) {
    throw new InputError(
      msg('names.markup', 'This is a web page, XML or JSON. {wayOut}', { wayOut: WAY_OUT }),
    );
  }
  return { sheets: [sheetOfText(text)], doubtful };
}
