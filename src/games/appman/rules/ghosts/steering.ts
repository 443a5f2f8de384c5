import { type Direction, OPPOSITE, type Point } from '../../../../engine/geometry.ts';
import type { Board } from '../../mazes/graph.ts';
import { neighbour } from '../../mazes/tiles.ts';
import type { GhostMode, Mode } from '../types.ts';
import { squaredGap } from './targets.ts';

export interface Walker extends Point {
  heading: Direction | null;
}

/** All that a ghost knows when it stands on a tile. */
export interface Sight extends Walker {
  mode: GhostMode;
  target: Point | null;
  reversing: boolean;
  /** Only while a seat steers it: the turn that it has asked for, or null. */
  wanted?: Direction | null;
}

/** The ways that a ghost may take: one, unless it is left to luck. */
interface Ways {
  ways: Direction[];
  why: string;
}

/** Ties go to the earlier way. */
function cheapest(ways: Direction[], cost: (way: Direction) => number): Direction[] {
  return [ways.reduce((best, way) => (cost(way) < cost(best) ? way : best))];
}

function closing(gap: number, negative: Direction, positive: Direction): Direction | undefined {
  if (gap === 0) return undefined;
  return gap < 0 ? negative : positive;
}

function byLargerGap(onward: Direction[], ghost: Point, target: Point): Ways {
  const [dx, dy] = [target.x - ghost.x, target.y - ghost.y];
  const across = closing(dx, 'left', 'right');
  const along = closing(dy, 'up', 'down');
  const [first, second] = Math.abs(dx) >= Math.abs(dy) ? [across, along] : [along, across];
  if (first && onward.includes(first)) return { ways: [first], why: 'larger gap' };
  if (second && onward.includes(second)) return { ways: [second], why: 'smaller gap' };
  return { ways: onward, why: 'random exit' };
}

/** In and out of the house a ghost takes the shortest path, so it cannot get lost in any maze. */
function downhill(board: Board, ghost: Point, steps: Int16Array, why: string): Ways {
  const cost = (way: Direction): number => steps[board.tileAt(board.beside(ghost, way))];
  return { ways: cheapest(board.exits(ghost, board.doorLinks), cost), why };
}

function roam(board: Board, rules: Mode, sight: Sight): Ways {
  const { heading, target, wanted } = sight;
  const exits = board.exits(sight);
  const back = heading && OPPOSITE[heading];
  if (sight.reversing && back && exits.includes(back)) return { ways: [back], why: 'reversal' };
  const onward = exits.filter((exit) => exit !== back);
  if (onward.length === 0) return { ways: exits, why: 'dead end' };
  if (onward.length === 1) return { ways: onward, why: 'only way on' };
  if (wanted && onward.includes(wanted)) return { ways: [wanted], why: 'steered' };
  if (wanted !== undefined && heading && onward.includes(heading)) {
    return { ways: [heading], why: 'straight on' };
  }
  if (!target) return { ways: onward, why: 'random exit' };
  if (rules === 'classic') return byLargerGap(onward, sight, target);
  return {
    ways: cheapest(onward, (way) => squaredGap(neighbour(sight, way), target)),
    why: `${sight.mode}, nearest to ${target.x},${target.y}`,
  };
}

export function waysFor(board: Board, rules: Mode, sight: Sight): Ways {
  const { mode, target } = sight;
  if (mode === 'leaving') return downhill(board, sight, board.depth, 'leaving the house');
  if (mode === 'eaten' && target) {
    return downhill(board, sight, board.stepsTo(board.tileAt(target)), 'going home');
  }
  return roam(board, rules, sight);
}
