// Reads a maze that is drawn in a text file. Berkeley's `.lay` files have this format.
import { InputError } from '../../../engine/errors.ts';
import { decodeText } from '../../../engine/text.ts';
import { findProblem } from '../mazes/validate.ts';
import type { Maze } from '../rules/types.ts';

export const MOST_MAP_BYTES = 64 * 1024;

/** Throws `InputError` with the line and column of the first problem. */
export function readMap(bytes: Uint8Array): Maze {
  const lines = decodeText(bytes).split(/\r\n|\r|\n/);
  const first = lines.findIndex((line) => line.trim() !== '');
  if (first < 0) throw new InputError('Line 1, column 1: the map is empty.');
  const drawn = lines.slice(first, lines.findLastIndex((line) => line.trim() !== '') + 1);
  // Spaces beyond the last mark of every row are padding, not floor.
  const width = Math.max(...drawn.map((line) => line.trimEnd().length));
  const rows = drawn.map((line) => line.slice(0, width));
  const problem = findProblem(rows);
  if (!problem) return rows;
  throw new InputError(`Line ${first + problem.y + 1}, column ${problem.x + 1}: ${problem.cause}.`);
}
