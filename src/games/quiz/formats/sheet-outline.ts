// What the user is told of a sheet's columns, so that they can say what each holds.
import { UnclearFileError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { plainLine } from '../../../engine/text.ts';
import type { Outline } from './format.ts';
import { partialHeader, type Row } from './sheet-header.ts';

const SAMPLE_ROWS = 50;
const MOST_COLUMNS = 26;
const UNKNOWN_COLUMNS = msg(
  'quiz.bank.unknownColumns',
  'No header says what the columns hold. Name them from the left, as in ' +
    '--columns question,choice,choice,correct or --columns term,meaning.',
);

const PICK_COLUMNS = msg('quiz.bank.pickColumns', 'Say what each column holds.');

function widthOf(row: Row): number {
  return row.findLastIndex((cell) => cell.trim() !== '') + 1;
}

function sampleOf(rows: readonly Row[]): Row[] {
  return rows.slice(0, SAMPLE_ROWS).filter((row) => widthOf(row) > 0);
}

/** The share of rows, near the top, that have the usual number of cells, if that is two or more. */
export function regularity(rows: readonly Row[]): number {
  const widths = sampleOf(rows).map((row) => row.length);
  const counts = widths.map((width) => widths.filter((w) => w === width && w > 1).length);
  return Math.max(0, ...counts) / Math.max(2, widths.length);
}

export function outlineOf(rows: readonly Row[], header = partialHeader(rows)): Outline {
  const { row = -1, roles = [] } = header ?? {};
  const top = sampleOf(rows.slice(Math.max(0, row))).filter((cells) => widthOf(cells) > 1);
  const width = Math.min(MOST_COLUMNS, Math.max(roles.length, ...top.map(widthOf)));
  const columns = Array.from({ length: width }, (_, column) => {
    const cells = top.slice(0, 3).map((cells) => cells[column]?.trim().slice(0, 60));
    return { cells: cells.filter(Boolean).map(plainLine), role: roles[column] ?? 'skip' };
  });
  return { columns, firstRow: row + 2 };
}

export function unclearColumns(rows: readonly Row[]): UnclearFileError {
  return new UnclearFileError(UNKNOWN_COLUMNS, { outline: outlineOf(rows) }, PICK_COLUMNS);
}
