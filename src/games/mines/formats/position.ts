import { InputError } from '../../../engine/errors.ts';
import { plural } from '../../../engine/text.ts';
import { checkSize, type PositionFile } from './contents.ts';
import { indexesOf, readRows, type TextRow, writeRows } from './rows.ts';

const HEADER = /^(\d+)\s*[x×]\s*(\d+)\s*[x×]\s*(\d+)$/i;

/** Generous, so that a position with a faulty first line is told so. */
export function looksLikePosition(lines: TextRow[]): boolean {
  return /^\d+\s*[x×]/i.test(lines[0].text) || lines.some(({ text }) => /^[\d\s]*h/i.test(text));
}

/** A `.mine` file. */
export function readPosition([header, ...rows]: TextRow[]): PositionFile {
  const numbers = HEADER.exec(header.text)?.slice(1).map(Number);
  if (!numbers) {
    throw new InputError(`Line ${header.number} must give width, height and mines, as in 9x9x10.`);
  }
  const [width, height, mines] = numbers;
  checkSize(width, height);
  const cells = readRows(rows, width, /^(\d\d?|[hf])$/i, 'a number, H or F');
  if (rows.length !== height) {
    const promised = plural(height, 'row');
    throw new InputError(`Line ${header.number} promises ${promised}, but ${rows.length} follow.`);
  }
  const clues = cells.map((cell) => (/\d/.test(cell) ? Number(cell) : null));
  return { kind: 'position', width, height, mines, clues, flags: indexesOf(cells, /f/i) };
}

export function writePosition({ width, height, mines, clues, flags }: PositionFile): string {
  const cells = clues.map((clue) => String(clue ?? 'H'));
  for (const cell of flags) cells[cell] = 'F';
  return `${[`${width}x${height}x${mines}`, ...writeRows(cells, width)].join('\n')}\n`;
}
