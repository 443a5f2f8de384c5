// Reads and writes the two text formats: `.mine` positions and boards of `*` and `.`.
// Both are rows of cells, and an error names the line.

import { InputError } from '../../../engine/errors.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { quoted } from '../../../engine/text.ts';
import { type BoardFile, checkSize, type PositionFile } from './contents.ts';

interface TextRow {
  /** From 1, blank lines included. */
  number: number;
  text: string;
}

/** The lines that hold something. Trimming also drops a byte-order mark. */
export function rowsOf(text: string): TextRow[] {
  return text
    .split(/\r\n|[\r\n]/)
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter((line) => line.text !== '');
}

/** One character a cell, unless spaces part the cells. */
function cellsOf({ text }: TextRow, width?: number): string[] {
  return width === 1 || /\s/.test(text) ? text.split(/\s+/) : [...text];
}

/** The cells of all rows in order. Throws `InputError`, naming the line. */
function readRows(lines: TextRow[], width: number, allowed: RegExp, advice: Text): string[] {
  return lines.flatMap((line) => {
    const cells = cellsOf(line, width);
    const invalid = cells.find((cell) => !allowed.test(cell));
    if (invalid !== undefined) {
      throw new InputError(
        msg('mines.file.badCell', 'Line {line}: {cell} is not a cell. {advice}', {
          line: line.number,
          cell: quoted(invalid),
          advice,
        }),
      );
    }
    if (cells.length === width) return cells;
    throw new InputError(
      msg(
        'mines.file.badWidth',
        'Line {line} has {found, plural, one {# cell} other {# cells}}, but the board is ' +
          '{width} wide.',
        { line: line.number, found: cells.length, width },
      ),
    );
  });
}

export function writeRows(cells: string[], width: number): string[] {
  const isSpaced = cells.some((cell) => cell.length > 1);
  const padded = isSpaced ? cells.map((cell) => cell.padStart(2)) : cells;
  return Array.from({ length: cells.length / width }, (_, y) =>
    padded.slice(y * width, (y + 1) * width).join(isSpaced ? ' ' : ''),
  );
}

function indexesOf(cells: string[], pattern: RegExp): number[] {
  return cells.flatMap((cell, index) => (pattern.test(cell) ? [index] : []));
}

const POSITION_CELLS = msg('mines.file.positionCells', 'Use a number, H, F or ?.');
const BOARD_CELLS = msg('mines.file.boardCells', 'Use * for a mine, and . or a digit for none.');
const HEADER = /^(\d+)\s*[x×]\s*(\d+)\s*[x×]\s*(\d+)$/i;

/** Generous, so that a position with a faulty first line is told so. */
export function looksLikePosition(lines: TextRow[]): boolean {
  return /^\d+\s*[x×]/i.test(lines[0].text) || lines.some(({ text }) => /^[\d\s]*[h?]/i.test(text));
}

/** A `.mine` file. */
export function readPosition([header, ...rows]: TextRow[]): PositionFile {
  const line = header.number;
  const numbers = HEADER.exec(header.text)?.slice(1).map(Number);
  if (!numbers) {
    throw new InputError(
      msg('mines.file.badHeader', 'Line {line} must give width, height and mines, as in 9x9x10.', {
        line,
      }),
    );
  }
  const [width, height, mines] = numbers;
  checkSize(width, height);
  const cells = readRows(rows, width, /^(\d\d?|[hf?])$/i, POSITION_CELLS);
  if (rows.length !== height) {
    throw new InputError(
      msg(
        'mines.file.badHeight',
        'Line {line} promises {height, plural, one {# row} other {# rows}}, but {found} follow.',
        { line, height, found: rows.length },
      ),
    );
  }
  const clues = cells.map((cell) => (/\d/.test(cell) ? Number(cell) : null));
  return { kind: 'position', width, height, mines, clues, flags: indexesOf(cells, /f/i) };
}

export function writePosition({ width, height, mines, clues, flags }: PositionFile): string {
  const cells = clues.map((clue) => String(clue ?? 'H'));
  for (const cell of flags) cells[cell] = 'F';
  return `${[`${width}x${height}x${mines}`, ...writeRows(cells, width)].join('\n')}\n`;
}

/** Digits are not checked, since they depend on a mask. A lone one marks where to start. */
export function readTextBoard(lines: TextRow[]): BoardFile {
  const [width, height] = [cellsOf(lines[0]).length, lines.length];
  const cells = readRows(lines, width, /^(\d\d?|[*.])$/, BOARD_CELLS);
  checkSize(width, height);
  const board: BoardFile = { kind: 'board', width, height, mines: indexesOf(cells, /\*/) };
  const digits = indexesOf(cells, /\d/);
  return digits.length === 1 ? { ...board, start: digits[0] } : board;
}

export function writeTextBoard(board: BoardFile, startClue: number): string {
  const { width, height, mines, start } = board;
  const cells = new Array<string>(width * height).fill('.');
  for (const cell of mines) cells[cell] = '*';
  if (start !== undefined) cells[start] = String(startClue);
  return `${writeRows(cells, width).join('\n')}\n`;
}
