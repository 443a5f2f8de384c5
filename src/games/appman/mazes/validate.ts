// Finds what keeps a maze from being played, for map files and for stored set-ups.

import type { Point } from '../../../engine/geometry.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { quoted } from '../../../engine/text.ts';
import { GHOST_NAMES } from '../rules/ghosts/actors.ts';
import type { Maze } from '../rules/types.ts';
import { graphOf } from './graph.ts';
import { foodOf, tilesOf } from './tiles.ts';

const MAX_SIDE = 64;

/** The first tile at fault, and what is wrong with it. */
interface MazeProblem extends Point {
  cause: Text;
}

const CAUSES = {
  tooLarge: msg('appman.map.tooLarge', 'a map is at most {side} by {side}', { side: MAX_SIDE }),
  noPlayer: msg('appman.map.noPlayer', 'the map ends without a player. Add a P'),
  secondPlayer: msg('appman.map.secondPlayer', 'this is a second player. Keep one P'),
  noCoin: msg('appman.map.noCoin', 'the map ends without a coin. Add a "."'),
  extraGhost: msg('appman.map.extraGhost', 'a map has at most {most} ghosts', {
    most: GHOST_NAMES.length,
  }),
  coinOutOfReach: msg('appman.map.coinOutOfReach', 'the player cannot reach this coin'),
};

/** An invisible character cannot be quoted. */
function nameOf(mark: string): Text {
  if (mark === '\t') return msg('appman.map.tab', 'a tab');
  if (!/[\p{C}\p{Z}]/u.test(mark)) return quoted(mark);
  const code = (mark.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return msg('appman.map.character', 'the character U+{code}', { code });
}

function problemInRow(row: string, y: number, width: number): MazeProblem | undefined {
  const unknown = /[^#%.oPG -]/u.exec(row);
  if (unknown) {
    const cause = msg(
      'appman.map.unknownMark',
      '{mark} means nothing here. Use # % . o P G - or a space',
      { mark: nameOf(unknown[0]) },
    );
    return { x: unknown.index, y, cause };
  }
  if (y >= MAX_SIDE) return { x: 0, y, cause: CAUSES.tooLarge };
  if (row.length > MAX_SIDE) return { x: MAX_SIDE, y, cause: CAUSES.tooLarge };
  if (row.length === width) return undefined;
  const cause = msg(
    'appman.map.unevenRow',
    'this row has {length, plural, one {# character} other {# characters}}, ' +
      'but the first has {width}',
    { length: row.length, width },
  );
  return { x: Math.min(row.length, width), y, cause };
}

function problemInContents(maze: Maze): MazeProblem | undefined {
  const end = { x: maze[0].length - 1, y: maze.length - 1 };
  const [player, secondPlayer] = tilesOf(maze, 'P');
  const ghosts = tilesOf(maze, 'G');
  const food = foodOf(maze);
  if (!player) return { ...end, cause: CAUSES.noPlayer };
  if (secondPlayer) return { ...secondPlayer, cause: CAUSES.secondPlayer };
  if (food.length === 0) return { ...end, cause: CAUSES.noCoin };
  const extra = ghosts[GHOST_NAMES.length];
  if (extra) return { ...extra, cause: CAUSES.extraGhost };

  const graph = graphOf(maze);
  const coin = food.find((tile) => graph.isInHouse(tile));
  return coin && { ...coin, cause: CAUSES.coinOutOfReach };
}

/** What keeps a maze of at least one row from being played, if anything. */
export function findProblem(maze: Maze): MazeProblem | undefined {
  for (const [y, row] of maze.entries()) {
    const problem = problemInRow(row, y, maze[0].length);
    if (problem) return problem;
  }
  return problemInContents(maze);
}
