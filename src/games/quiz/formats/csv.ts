// CSV libraries give up, or swallow the rows that follow, at a quotation mark that is never closed.
// Here it is plain text, so one odd row costs no other.
import { checkCount } from './bounds.ts';
import type { BankFile, BankItem, Format } from './format.ts';
import { readSheet } from './sheet.ts';
import { findHeader, type Header, type Row } from './sheet-header.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const HEADER_SEARCH_LENGTH = 100_000;

interface Cell {
  text: string;
  /** Where the separator or line break after it stands. */
  end: number;
}

function quotedCell(text: string, start: number, separator: string): Cell | undefined {
  let open = start;
  while (text[open] === ' ') open++;
  if (text[open] !== '"') return undefined;
  let close = text.indexOf('"', open + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close < 0) return undefined;
  let end = close + 1;
  while (text[end] === ' ') end++;
  if (end < text.length && text[end] !== separator && text[end] !== '\n') return undefined;
  // Not replaceAll, which needs several times the memory for a cell full of quotation marks.
  return {
    text: text
      .slice(open + 1, close)
      .split('""')
      .join('"'),
    end,
  };
}

function bareCell(text: string, start: number, separator: string): Cell {
  let end = start;
  while (end < text.length && text[end] !== separator && text[end] !== '\n') end++;
  return { text: text.slice(start, end), end };
}

function rowsIn(text: string, separator: string): Row[] {
  const rows: Row[] = [];
  let row: string[] = [];
  for (let at = 0, count = 1; at <= text.length; count++) {
    checkCount(count, 'cells');
    const cell = quotedCell(text, at, separator) ?? bareCell(text, at, separator);
    row.push(cell.text);
    if (text[cell.end] !== separator) {
      rows.push(row);
      row = [];
    }
    at = cell.end + 1;
  }
  return rows;
}

/** The separator is the one under which a header shows the most choices. */
function layoutOf({ text }: BankFile): { separator: string; header: Header } | undefined {
  const top = text.slice(0, HEADER_SEARCH_LENGTH);
  const layouts = SEPARATORS.flatMap((separator) => {
    const header = findHeader(rowsIn(top, separator));
    return header ? [{ separator, header }] : [];
  });
  const width = ({ choices, wrong }: Header): number => choices.length + wrong.length;
  return layouts.sort((one, other) => width(other.header) - width(one.header))[0];
}

export const csv: Format = {
  name: 'csv',
  detects: (source) => layoutOf(source) !== undefined,
  read(source): BankItem[] {
    const layout = layoutOf(source);
    return layout ? readSheet(rowsIn(source.text, layout.separator), layout.header) : [];
  },
};
