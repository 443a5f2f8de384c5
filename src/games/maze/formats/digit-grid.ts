// Reads a grid of 0 and 1: bare, spaced, with commas, or as an array pasted from a program.
import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { quoted } from '../../../engine/text.ts';
import { readBlockText } from './block-text.ts';
import { checkSize, LONGEST_SIDE, type MazeFile } from './maze-file.ts';
import { MazeText, sideTooLong, splitSide } from './maze-text.ts';

export type WallDigit = 0 | 1;

const BRACKETS = /[[\]{}()]/g;
const BETWEEN_ROWS = /[\]})][ \t,]*[[{(]/;
const SEPARATORS = /[\s,;'"]+/g;
/** As in 1.0, or NumPy's 1.000e+00. */
const ZERO_DECIMALS = /(\d)\.0*(e\+00)?(?!\d)/g;
const NO_CELL = /[^01SGEABsgeab ]/;
/** NumPy writes 25 characters a cell. */
const LONGEST_ROW = 32 * LONGEST_SIDE;

/** V8 keeps the result of `replaceAll` in pieces, at over 30 bytes for each cell. */
function replaced(row: string, symbol: string, by: string): string {
  return row.split(symbol).join(by);
}

/** One character a cell. */
function cellsOf(row: string, line: number): string {
  if (row.length > LONGEST_ROW) throw sideTooLong();
  const spaced = row
    .replace(BRACKETS, ' ')
    .replace(ZERO_DECIMALS, '$1')
    .replace(SEPARATORS, ' ')
    .trim();
  const runTogether = spaced.includes(' ') ? /\S{2,}/.exec(spaced) : null;
  const wrong = (NO_CELL.exec(spaced) ?? runTogether)?.[0];
  if (wrong === undefined) return replaced(spaced, ' ', '');
  throw new InputError(
    msg(
      'maze.digits.badCell',
      'Line {line} has {found}. Expected 0 or 1 for each cell, or S and G for the ends.',
      { line, found: quoted(wrong) },
    ),
  );
}

/** An array may have all its rows on one line, and a name before it. */
function rowsOf(lines: MazeText): string[] {
  const rows: string[] = [];
  for (const [index, text] of lines.rows.entries()) {
    const line = lines.lineNumber(index);
    for (const part of splitSide(text.slice(text.indexOf('=') + 1), BETWEEN_ROWS)) {
      const cells = cellsOf(part, line);
      if (cells === '') continue;
      rows.push(cells);
      checkSize(cells.length, rows.length);
      if (cells.length === rows[0].length) continue;
      throw new InputError(
        msg(
          'maze.digits.ragged',
          'Line {line} has a row of {found, plural, one {# cell} other {# cells}}, but the first ' +
            'has {width}.',
          { line, found: cells.length, width: rows[0].length },
        ),
      );
    }
  }
  checkSize(rows[0]?.length ?? 0, rows.length);
  return rows;
}

/** Both conventions are common, so only an outer wall tells: closed, but for two cells at most. */
function digitOfBorder(rows: string[]): WallDigit {
  const sides = rows.slice(1, -1).map((row) => row[0] + row[row.length - 1]);
  const border = [rows[0], ...sides, rows[rows.length - 1]].join('');
  const isWall = (digit: WallDigit): boolean => border.replaceAll(String(digit), '').length <= 2;
  const hasInside = Math.min(rows.length, rows[0].length) > 2;
  const wall = ([0, 1] as const).find(isWall);
  if (hasInside && wall !== undefined) return wall;
  throw new InputError(
    msg(
      'maze.digits.whichWall',
      'No outer wall shows whether 0 or 1 is the wall. Say which with {flag}, or draw the maze ' +
        'with # for walls and . for floor.',
      { flag: '--wall' },
    ),
  );
}

export function readDigitGrid(lines: MazeText, given?: WallDigit): MazeFile {
  const rows = rowsOf(lines);
  const wall = given ?? digitOfBorder(rows);
  const drawn = rows
    .map((row) => replaced(replaced(row, String(wall), '#'), String(1 - wall), '.'))
    .join('\n');
  const file = readBlockText(new MazeText('\n'.repeat(lines.lineNumber(0) - 1) + drawn));
  if (given !== undefined) return file;
  const note = msg(
    'maze.digits.wall',
    '{wall} is read as a wall, since the border is made of it. If not, give {flag} {other}.',
    { wall, flag: '--wall', other: 1 - wall },
  );
  return { ...file, notes: [note] };
}
