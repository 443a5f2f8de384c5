import type { Point } from '../../../engine/geometry.ts';
import { graphOf } from '../mazes/graph.ts';
import { chooseDirections, type GhostObservation } from '../rules/ghosts/steering.ts';
import type { View } from '../rules/types.ts';

/**
 * The tiles that a ghost would take if its target stayed put, from the one that it is entering.
 * The route ends at the target, where luck or a seat decides, or where it begins to repeat.
 */
export function plannedRoute(view: View, index: number, mostTiles = 40): Point[] {
  const ghost = view.ghosts[index];
  const { mode, target, heading } = ghost;
  if (mode === 'house') return [];
  const graph = graphOf(view.layout);
  const first = heading && ghost.progress > 0 ? graph.beside(ghost, heading) : ghost;
  let observation: GhostObservation = {
    x: first.x,
    y: first.y,
    heading,
    mode,
    target,
    reversing: ghost.reversing,
  };
  const route: Point[] = [];
  const seen = new Set<string>();
  while (route.length < mostTiles) {
    const { x, y } = observation;
    const passage = `${x},${y},${observation.heading}`;
    if (seen.has(passage)) break;
    seen.add(passage);
    route.push({ x, y });
    if (x === target?.x && y === target.y) break;
    if (mode === 'leaving' && !graph.isInHouse(observation)) break;
    const { directions } = chooseDirections(graph, view.mode, observation);
    if (directions.length !== 1) break;
    observation = {
      ...observation,
      ...graph.beside(observation, directions[0]),
      heading: directions[0],
      reversing: false,
    };
  }
  return route;
}
