import type { Actor } from '../../engine/actors.ts';
import { type Direction, OPPOSITE, type Point } from '../../engine/direction.ts';
import { exitsOf, terrainOf, tilesOf } from './maze.ts';
import { nearestTile } from './movement.ts';
import type { Maze, Setup, State } from './types.ts';

/** In the order of the maze's `G` marks. */
export const GHOST_NAMES = ['Crash', 'Spam', 'Glitch', 'Lag'];

/** Luck is drawn below this, which any number of exits divides. */
export const LUCK_RANGE = 12;

export interface Walker extends Point {
  heading: Direction | null;
}

/** All that a ghost knows when it stands on a tile. */
interface Sight extends Walker {
  target: Point;
  luck: number;
}

export interface GhostIntent {
  direction: Direction;
  why: string;
}

/** The ways that a ghost may take: one, unless it is left to luck. */
export function waysFor(
  terrain: Maze,
  ghost: Walker,
  target: Point,
): { ways: Direction[]; why: string } {
  const exits = exitsOf(terrain, ghost);
  const back = ghost.heading && OPPOSITE[ghost.heading];
  const onward = exits.filter((exit) => exit !== back);
  if (onward.length === 0) return { ways: exits, why: 'dead end' };
  if (onward.length === 1) return { ways: onward, why: 'only way on' };

  const [dx, dy] = [target.x - ghost.x, target.y - ghost.y];
  const across = closing(dx, 'left', 'right');
  const along = closing(dy, 'up', 'down');
  const [first, second] = Math.abs(dx) >= Math.abs(dy) ? [across, along] : [along, across];
  if (first && onward.includes(first)) return { ways: [first], why: 'larger gap' };
  if (second && onward.includes(second)) return { ways: [second], why: 'smaller gap' };
  return { ways: onward, why: 'random exit' };
}

function closing(gap: number, negative: Direction, positive: Direction): Direction | undefined {
  if (gap === 0) return undefined;
  return gap < 0 ? negative : positive;
}

function ghostActor(terrain: Maze, index: number): Actor<State, Sight, GhostIntent> {
  return {
    name: GHOST_NAMES[index],
    view(state): Sight | undefined {
      const { x, y, heading, progress, luck } = state.ghosts[index];
      if (progress > 0 || state.tick < 0) return undefined;
      return { x, y, heading, target: nearestTile(state.player), luck };
    },
    decide(sight): GhostIntent {
      const { ways, why } = waysFor(terrain, sight, sight.target);
      return { direction: ways[sight.luck % ways.length], why };
    },
  };
}

export function ghostActors({ maze }: Setup): Actor<State>[] {
  const terrain = terrainOf(maze);
  return tilesOf(maze, 'G').map((_, index) => ghostActor(terrain, index));
}
