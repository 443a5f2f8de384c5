import { type BoardFile, checkSize } from './contents.ts';
import { cellsOf, indexesOf, readRows, type TextRow, writeRows } from './rows.ts';

/** Digits are not checked, since they depend on a mask. A lone one marks where to start. */
export function readTextBoard(lines: TextRow[]): BoardFile {
  const [width, height] = [cellsOf(lines[0]).length, lines.length];
  const cells = readRows(lines, width, /^(\d\d?|[*.])$/, '* for a mine, and . or a digit for none');
  checkSize(width, height);
  const board: BoardFile = { kind: 'board', width, height, mines: indexesOf(cells, /\*/) };
  const digits = indexesOf(cells, /\d/);
  return digits.length === 1 ? { ...board, start: digits[0] } : board;
}

export function writeTextBoard(
  { width, height, mines, start }: BoardFile,
  startClue: number,
): string {
  const cells = new Array<string>(width * height).fill('.');
  for (const cell of mines) cells[cell] = '*';
  if (start !== undefined) cells[start] = String(startClue);
  return `${writeRows(cells, width).join('\n')}\n`;
}
