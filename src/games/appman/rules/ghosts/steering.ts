// How a ghost chooses its exit from a tile. The rules, the classic bot and X-ray all ask here.
import { type Direction, OPPOSITE, type Point, STEP } from '../../../../engine/geometry.ts';
import type { MazeGraph } from '../../mazes/graph.ts';
import type { GhostMode, Mode, Placement } from '../types.ts';
import { squaredDistance } from './targets.ts';

/** All that a ghost knows when it stands on a tile. */
export interface GhostInput extends Placement {
  mode: GhostMode;
  target: Point | null;
  reversing: boolean;
  /** Only while a seat steers it: the turn that it has asked for, or null. */
  wanted?: Direction | null;
}

/** The exits that a ghost may take: one, unless it picks at random. `why` goes to the log. */
interface ExitChoice {
  exits: Direction[];
  why: string;
}

/** Ties go to the earlier exit. */
function cheapest(exits: Direction[], cost: (exit: Direction) => number): Direction[] {
  return [exits.reduce((best, exit) => (cost(exit) < cost(best) ? exit : best))];
}

function towards(gap: number, negative: Direction, positive: Direction): Direction | undefined {
  if (gap === 0) return undefined;
  return gap < 0 ? negative : positive;
}

function byLargerGap(onward: Direction[], ghost: Point, target: Point): ExitChoice {
  const [dx, dy] = [target.x - ghost.x, target.y - ghost.y];
  const across = towards(dx, 'left', 'right');
  const along = towards(dy, 'up', 'down');
  const [first, second] = Math.abs(dx) >= Math.abs(dy) ? [across, along] : [along, across];
  if (first && onward.includes(first)) return { exits: [first], why: 'larger gap' };
  if (second && onward.includes(second)) return { exits: [second], why: 'smaller gap' };
  return { exits: onward, why: 'random exit' };
}

/** In and out of the house a ghost takes the shortest path, so it cannot get lost in any maze. */
function shortestPath(graph: MazeGraph, ghost: Point, steps: Int16Array): Direction[] {
  const cost = (exit: Direction): number => steps[graph.tileAt(graph.beside(ghost, exit))];
  return cheapest(graph.exits(ghost, graph.doorLinks), cost);
}

function roam(graph: MazeGraph, rules: Mode, ghost: GhostInput): ExitChoice {
  const { x, y, heading, target, wanted } = ghost;
  const exits = graph.exits(ghost);
  const back = heading && OPPOSITE[heading];
  if (ghost.reversing && back && exits.includes(back)) return { exits: [back], why: 'reversal' };
  const onward = exits.filter((exit) => exit !== back);
  if (onward.length === 0) return { exits, why: 'dead end' };
  if (onward.length === 1) return { exits: onward, why: 'only way on' };
  if (wanted && onward.includes(wanted)) return { exits: [wanted], why: 'steered' };
  if (wanted !== undefined && heading && onward.includes(heading)) {
    return { exits: [heading], why: 'straight on' };
  }
  if (!target) return { exits: onward, why: 'random exit' };
  if (rules === 'classic') return byLargerGap(onward, ghost, target);
  const cost = (exit: Direction): number =>
    squaredDistance({ x: x + STEP[exit].x, y: y + STEP[exit].y }, target);
  const why = `${ghost.mode}, nearest to ${target.x},${target.y}`;
  return { exits: cheapest(onward, cost), why };
}

export function chooseExits(graph: MazeGraph, rules: Mode, ghost: GhostInput): ExitChoice {
  const { mode, target } = ghost;
  if (mode === 'leaving') {
    return { exits: shortestPath(graph, ghost, graph.depth), why: 'leaving the house' };
  }
  if (mode !== 'eaten' || !target) return roam(graph, rules, ghost);
  const stepsHome = graph.stepsTo(graph.tileAt(target));
  return { exits: shortestPath(graph, ghost, stepsHome), why: 'going home' };
}
