import { type Direction, OPPOSITE, type Point } from '../../../../engine/geometry.ts';
import type { MazeGraph } from '../../mazes/graph.ts';
import { neighbour } from '../../mazes/tiles.ts';
import type { GhostMode, Mode } from '../types.ts';
import { squaredDistance } from './targets.ts';

export interface TilePosition extends Point {
  heading: Direction | null;
}

/** All that a ghost knows when it stands on a tile. */
export interface GhostObservation extends TilePosition {
  mode: GhostMode;
  target: Point | null;
  reversing: boolean;
  /** Only while a seat steers it: the turn that it has asked for, or null. */
  wanted?: Direction | null;
}

/** The ways that a ghost may take: one, unless it is left to luck. */
interface GhostChoice {
  directions: Direction[];
  why: string;
}

/** Ties go to the earlier way. */
function cheapest(directions: Direction[], cost: (direction: Direction) => number): Direction[] {
  return [
    directions.reduce((best, direction) => (cost(direction) < cost(best) ? direction : best)),
  ];
}

function directionToClose(
  gap: number,
  negative: Direction,
  positive: Direction,
): Direction | undefined {
  if (gap === 0) return undefined;
  return gap < 0 ? negative : positive;
}

function byLargerGap(onward: Direction[], ghost: Point, target: Point): GhostChoice {
  const [dx, dy] = [target.x - ghost.x, target.y - ghost.y];
  const across = directionToClose(dx, 'left', 'right');
  const along = directionToClose(dy, 'up', 'down');
  const [first, second] = Math.abs(dx) >= Math.abs(dy) ? [across, along] : [along, across];
  if (first && onward.includes(first)) return { directions: [first], why: 'larger gap' };
  if (second && onward.includes(second)) return { directions: [second], why: 'smaller gap' };
  return { directions: onward, why: 'random exit' };
}

/** In and out of the house a ghost takes the shortest path, so it cannot get lost in any maze. */
function byShortestPath(
  graph: MazeGraph,
  ghost: Point,
  steps: Int16Array,
  why: string,
): GhostChoice {
  const cost = (direction: Direction): number =>
    steps[graph.tileAt(graph.beside(ghost, direction))];
  return { directions: cheapest(graph.exits(ghost, graph.doorLinks), cost), why };
}

function roam(graph: MazeGraph, rules: Mode, observation: GhostObservation): GhostChoice {
  const { heading, target, wanted } = observation;
  const exits = graph.exits(observation);
  const back = heading && OPPOSITE[heading];
  if (observation.reversing && back && exits.includes(back))
    return { directions: [back], why: 'reversal' };
  const onward = exits.filter((exit) => exit !== back);
  if (onward.length === 0) return { directions: exits, why: 'dead end' };
  if (onward.length === 1) return { directions: onward, why: 'only way on' };
  if (wanted && onward.includes(wanted)) return { directions: [wanted], why: 'steered' };
  if (wanted !== undefined && heading && onward.includes(heading)) {
    return { directions: [heading], why: 'straight on' };
  }
  if (!target) return { directions: onward, why: 'random exit' };
  if (rules === 'classic') return byLargerGap(onward, observation, target);
  return {
    directions: cheapest(onward, (direction) =>
      squaredDistance(neighbour(observation, direction), target),
    ),
    why: `${observation.mode}, nearest to ${target.x},${target.y}`,
  };
}

export function chooseDirections(
  graph: MazeGraph,
  rules: Mode,
  observation: GhostObservation,
): GhostChoice {
  const { mode, target } = observation;
  if (mode === 'leaving')
    return byShortestPath(graph, observation, graph.depth, 'leaving the house');
  if (mode === 'eaten' && target) {
    return byShortestPath(graph, observation, graph.stepsTo(graph.tileAt(target)), 'going home');
  }
  return roam(graph, rules, observation);
}
