// Reads a maze that is drawn in a text file. Berkeley's `.lay` files have this format.

import { InputError } from '../../../engine/errors.ts';
import { COMMON_KINDS, refuseKinds } from '../../../engine/file-kinds.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { decodeText } from '../../../engine/text.ts';
import { PELLET } from '../mazes/tiles.ts';
import { findProblem } from '../mazes/validate.ts';
import type { Maze } from '../rules/types.ts';

export const MOST_MAP_BYTES = 64 * 1024;

const WAY_OUT = msg(
  'appman.map.wayOut',
  'A map is plain text, with # for walls, . for coins and P for the player.',
);

/** Berkeley's layouts may number their ghosts, and some have capital pellets. */
function inUsualMarks(row: string): string {
  return row.replace(/[1-4]/g, 'G').replaceAll('O', PELLET);
}

function errorAt(line: number, column: number, cause: Text): InputError {
  return new InputError(
    msg('appman.map.at', 'Line {line}, column {column}: {cause}.', { line, column, cause }),
  );
}

/** Throws `InputError` with the line and column of the first problem. */
export function readMap(bytes: Uint8Array): Maze {
  refuseKinds(bytes, COMMON_KINDS, WAY_OUT);
  const lines = decodeText(bytes).split(/\r\n|\r|\n/);
  const first = lines.findIndex((line) => line.trim() !== '');
  if (first < 0) throw errorAt(1, 1, msg('appman.map.empty', 'the map is empty'));
  const drawn = lines.slice(first, lines.findLastIndex((line) => line.trim() !== '') + 1);
  // Spaces beyond the last mark of every row are padding, not floor.
  const width = Math.max(...drawn.map((line) => line.trimEnd().length));
  const rows = drawn.map((line) => inUsualMarks(line.slice(0, width)));
  const problem = findProblem(rows);
  if (!problem) return rows;
  throw errorAt(first + problem.y + 1, problem.x + 1, problem.cause);
}
