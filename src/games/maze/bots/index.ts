// The built-in bots. The navigator walks the shortest way that it knows of, and the random one is a
// baseline.

import type { Bot, Decision, Player } from '../../../engine/game.ts';
import { DIRECTIONS } from '../../../engine/geometry.ts';
import { msg } from '../../../engine/messages.ts';
import type { Random } from '../../../engine/random.ts';
import { shortestPath } from '../fast-pathfinder/flood-fill.ts';
import { RowsDecoder } from '../grid/encoded-rows.ts';
import { type Cell, cellAt, type Grid, isOpen, sideTowards, UNSEEN } from '../grid/grid.ts';
import { DIRECTION_NAMES } from '../rules/labels.ts';
import { type Action, ENDS, type MazeTypes } from '../rules/types.ts';

type View = MazeTypes['view'];

function isWalkable(grid: Grid, path: readonly Cell[]): boolean {
  return path.slice(1).every((to, at) => isOpen(grid, path[at], sideTowards(grid, path[at], to)));
}

/** Takes unseen walls to be open, and plans again whenever that proves wrong. */
class Navigator implements Player<MazeTypes> {
  private readonly decoder = new RowsDecoder();
  private route: Cell[] = [];

  decide(view: View): Decision<Action> {
    if (view.mode === 'explore') {
      const reason = msg('maze.bot.needsEnds', 'A search needs a start and a goal.');
      return { action: { type: 'suggest' }, reason };
    }
    const grid = this.decoder.decode(view.rows);
    const here = cellAt(grid, view.runners[view.you?.seat ?? 0]);
    if (this.route[1] === here) this.route.shift();
    if (this.route[0] !== here || !isWalkable(grid, this.route)) {
      this.route = shortestPath(grid, here, [cellAt(grid, view.goal)]) ?? [];
    }
    if (this.route.length < 2) {
      return { action: { type: 'resign' }, reason: msg('maze.bot.noWay', 'There is no way on.') };
    }

    const direction = DIRECTIONS[sideTowards(grid, here, this.route[1])];
    const values = { way: DIRECTION_NAMES[direction], moves: this.route.length - 1 };
    const reason = this.route.some((cell) => grid.cells[cell] & UNSEEN)
      ? msg(
          'maze.bot.hopes',
          'Going {way} could reach the goal in {moves, plural, one {# move} other {# moves}}, ' +
            'if the fog hides no wall.',
          values,
        )
      : msg(
          'maze.bot.knows',
          'Going {way} is the shortest way: {moves, plural, one {# move} other {# moves}} to ' +
            'the goal.',
          values,
        );
    return { action: { type: 'move', direction }, reason };
  }
}

function arbitraryAction(view: View, random: Random): Action {
  if (view.mode === 'race') return { type: 'move', direction: random.pick(DIRECTIONS) };
  const end = random.pick(ENDS);
  if (random.chance(0.6)) return { type: 'remove', end };
  return { type: 'place', end, x: random.below(view.width), y: random.below(view.height) };
}

export const bots: Bot<MazeTypes>[] = [
  {
    name: 'navigator',
    description: 'Walks the shortest way that the walls seen so far allow',
    create: () => new Navigator(),
  },
  {
    name: 'random',
    description: 'Stumbles about, into walls too',
    create: (random) => ({
      decide: (view) => ({
        action: arbitraryAction(view, random),
        reason: msg('maze.bot.random', 'Chosen at random.'),
      }),
    }),
  },
];
