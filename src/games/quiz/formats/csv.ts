import { rowsIn } from '../../../engine/documents/csv-rows.ts';
import type { BankFile, BankItem, Format } from './format.ts';
import { readSheet } from './sheet.ts';
import { choiceCount, findHeader, type Header, type Row } from './sheet-header.ts';
import { regularity, unclearColumns } from './sheet-outline.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const HEADER_SEARCH_LENGTH = 100_000;

/** The file's first rows under each separator, the most regular first. */
function openings({ text }: BankFile): { separator: string; rows: Row[] }[] {
  const top = text.slice(0, HEADER_SEARCH_LENGTH);
  const all = SEPARATORS.map((separator) => ({ separator, rows: rowsIn(top, separator) }));
  // On a tie, a comma is the likeliest to be part of the text.
  return all.reverse().sort((one, other) => regularity(other.rows) - regularity(one.rows));
}

/** The separator is the one under which a header shows the most choices. */
function layoutOf(source: BankFile): { separator: string; header: Header } | undefined {
  const layouts = openings(source).flatMap(({ separator, rows }) => {
    const header = findHeader(rows, source.options);
    return header ? [{ separator, header }] : [];
  });
  return layouts.sort((one, other) => choiceCount(other.header) - choiceCount(one.header))[0];
}

export const csv: Format = {
  name: 'csv',
  detects: (source) => layoutOf(source) !== undefined,
  read(source): BankItem[] {
    const layout = layoutOf(source);
    return layout ? readSheet(rowsIn(source.text, layout.separator), layout.header) : [];
  },
};

/** Rows of cells with no header that we know. The user must say what they hold. */
export const untitledCsv: Format = {
  name: 'csv',
  detects: (source) => regularity(openings(source)[0].rows) > 0.5,
  read(source): never {
    throw unclearColumns(openings(source)[0].rows);
  },
};
