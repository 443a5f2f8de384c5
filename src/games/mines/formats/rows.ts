import { InputError } from '../../../engine/errors.ts';
import { plural, quoted } from '../../../engine/text.ts';

export interface TextRow {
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
export function cellsOf({ text }: TextRow, width?: number): string[] {
  return width === 1 || /\s/.test(text) ? text.split(/\s+/) : [...text];
}

/** The cells of all rows in order. Throws `InputError`, naming the line. */
export function readRows(
  lines: TextRow[],
  width: number,
  allowed: RegExp,
  legend: string,
): string[] {
  return lines.flatMap((line) => {
    const cells = cellsOf(line, width);
    const invalid = cells.find((cell) => !allowed.test(cell));
    if (invalid !== undefined) {
      throw new InputError(`Line ${line.number}: ${quoted(invalid)} is no cell. Use ${legend}.`);
    }
    if (cells.length === width) return cells;
    const found = plural(cells.length, 'cell');
    throw new InputError(`Line ${line.number} has ${found}, but the board is ${width} wide.`);
  });
}

export function writeRows(cells: string[], width: number): string[] {
  const isSpaced = cells.some((cell) => cell.length > 1);
  const padded = isSpaced ? cells.map((cell) => cell.padStart(2)) : cells;
  return Array.from({ length: cells.length / width }, (_, y) =>
    padded.slice(y * width, (y + 1) * width).join(isSpaced ? ' ' : ''),
  );
}

export function indexesOf(cells: string[], pattern: RegExp): number[] {
  return cells.flatMap((cell, index) => (pattern.test(cell) ? [index] : []));
}
