import type { Point } from '../../../engine/geometry.ts';
import { plural, quoted } from '../../../engine/text.ts';
import { GHOST_NAMES } from '../rules/ghosts/actors.ts';
import type { Maze } from '../rules/types.ts';
import { boardOf, UNREACHED } from './graph.ts';
import { foodOf, tilesOf } from './tiles.ts';

const MAX_SIDE = 64;

/** The first tile at fault, and what is wrong with it. */
interface Flaw extends Point {
  problem: string;
}

/** An invisible character cannot be quoted. */
function nameOf(mark: string): string {
  if (mark === '\t') return 'a tab';
  if (!/[\p{C}\p{Z}]/u.test(mark)) return quoted(mark);
  const code = (mark.codePointAt(0) ?? 0).toString(16).toUpperCase();
  return `the character U+${code.padStart(4, '0')}`;
}

function flawInRow(row: string, y: number, width: number): Flaw | undefined {
  const stranger = /[^#%.oPG -]/u.exec(row);
  if (stranger) {
    const problem = `${nameOf(stranger[0])} means nothing here. Use # % . o P G - or a space`;
    return { x: stranger.index, y, problem };
  }
  if (y >= MAX_SIDE || row.length > MAX_SIDE) {
    const x = y >= MAX_SIDE ? 0 : MAX_SIDE;
    return { x, y, problem: `a map is at most ${MAX_SIDE} by ${MAX_SIDE}` };
  }
  if (row.length === width) return undefined;
  const problem = `this row has ${plural(row.length, 'character')}, but the first has ${width}`;
  return { x: Math.min(row.length, width), y, problem };
}

function flawInContents(maze: Maze): Flaw | undefined {
  const end = { x: maze[0].length - 1, y: maze.length - 1 };
  const [player, rival] = tilesOf(maze, 'P');
  const ghosts = tilesOf(maze, 'G');
  const food = foodOf(maze);
  if (!player) return { ...end, problem: 'the map ends without a player. Add a P' };
  if (rival) return { ...rival, problem: 'this is a second player. Keep one P' };
  if (food.length === 0) return { ...end, problem: 'the map ends without a coin. Add a "."' };
  const extra = ghosts[GHOST_NAMES.length];
  if (extra) return { ...extra, problem: `a map has at most ${GHOST_NAMES.length} ghosts` };

  const board = boardOf(maze);
  const coin = food.find((tile) => board.isIndoors(tile));
  if (coin) return { ...coin, problem: 'the player cannot reach this coin' };
  const ghost = ghosts.find((tile) => board.depth[board.tileAt(tile)] === UNREACHED);
  return ghost && { ...ghost, problem: 'this ghost is walled in' };
}

/** What keeps a maze of at least one row from being played, if anything. */
export function flawOf(maze: Maze): Flaw | undefined {
  for (const [y, row] of maze.entries()) {
    const flaw = flawInRow(row, y, maze[0].length);
    if (flaw) return flaw;
  }
  return flawInContents(maze);
}
