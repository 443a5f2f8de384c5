// Finds what keeps a maze from being played, for map files and for stored set-ups.
import type { Point } from '../../../engine/geometry.ts';
import { plural, quoted } from '../../../engine/text.ts';
import { GHOST_NAMES } from '../rules/ghosts/actors.ts';
import type { Maze } from '../rules/types.ts';
import { graphOf, UNREACHED } from './graph.ts';
import { foodOf, tilesOf } from './tiles.ts';

const MAX_SIDE = 64;

/** The first tile at fault, and what is wrong with it. */
interface MazeProblem extends Point {
  cause: string;
}

/** An invisible character cannot be quoted. */
function nameOf(mark: string): string {
  if (mark === '\t') return 'a tab';
  if (!/[\p{C}\p{Z}]/u.test(mark)) return quoted(mark);
  const code = (mark.codePointAt(0) ?? 0).toString(16).toUpperCase();
  return `the character U+${code.padStart(4, '0')}`;
}

function problemInRow(row: string, y: number, width: number): MazeProblem | undefined {
  const unknown = /[^#%.oPG -]/u.exec(row);
  if (unknown) {
    const cause = `${nameOf(unknown[0])} means nothing here. Use # % . o P G - or a space`;
    return { x: unknown.index, y, cause };
  }
  if (y >= MAX_SIDE || row.length > MAX_SIDE) {
    const x = y >= MAX_SIDE ? 0 : MAX_SIDE;
    return { x, y, cause: `a map is at most ${MAX_SIDE} by ${MAX_SIDE}` };
  }
  if (row.length === width) return undefined;
  const cause = `this row has ${plural(row.length, 'character')}, but the first has ${width}`;
  return { x: Math.min(row.length, width), y, cause };
}

function problemInContents(maze: Maze): MazeProblem | undefined {
  const end = { x: maze[0].length - 1, y: maze.length - 1 };
  const [player, secondPlayer] = tilesOf(maze, 'P');
  const ghosts = tilesOf(maze, 'G');
  const food = foodOf(maze);
  if (!player) return { ...end, cause: 'the map ends without a player. Add a P' };
  if (secondPlayer) return { ...secondPlayer, cause: 'this is a second player. Keep one P' };
  if (food.length === 0) return { ...end, cause: 'the map ends without a coin. Add a "."' };
  const extra = ghosts[GHOST_NAMES.length];
  if (extra) return { ...extra, cause: `a map has at most ${GHOST_NAMES.length} ghosts` };

  const graph = graphOf(maze);
  const coin = food.find((tile) => graph.isInHouse(tile));
  if (coin) return { ...coin, cause: 'the player cannot reach this coin' };
  const ghost = ghosts.find((tile) => graph.depth[graph.tileAt(tile)] === UNREACHED);
  return ghost && { ...ghost, cause: 'this ghost is walled in' };
}

/** What keeps a maze of at least one row from being played, if anything. */
export function findProblem(maze: Maze): MazeProblem | undefined {
  for (const [y, row] of maze.entries()) {
    const problem = problemInRow(row, y, maze[0].length);
    if (problem) return problem;
  }
  return problemInContents(maze);
}
