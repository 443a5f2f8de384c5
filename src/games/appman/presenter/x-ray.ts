import type { Point } from '../../../engine/geometry.ts';
import { boardOf } from '../mazes/graph.ts';
import { type Sight, waysFor } from '../rules/ghosts/steering.ts';
import type { View } from '../rules/types.ts';

/**
 * The tiles that a ghost would take if its target stayed put, from the one that it is entering.
 * The route ends at the target, where luck or a seat decides, or where it begins to repeat.
 */
export function plannedRoute(view: View, index: number, mostTiles = 40): Point[] {
  const ghost = view.ghosts[index];
  const { mode, target, heading } = ghost;
  if (mode === 'house') return [];
  const board = boardOf(view.layout);
  const first = heading && ghost.progress > 0 ? board.beside(ghost, heading) : ghost;
  let sight: Sight = { x: first.x, y: first.y, heading, mode, target, reversing: ghost.reversing };
  const route: Point[] = [];
  const seen = new Set<string>();
  while (route.length < mostTiles) {
    const { x, y } = sight;
    const passage = `${x},${y},${sight.heading}`;
    if (seen.has(passage)) break;
    seen.add(passage);
    route.push({ x, y });
    if (x === target?.x && y === target.y) break;
    if (mode === 'leaving' && !board.isIndoors(sight)) break;
    const { ways } = waysFor(board, view.mode, sight);
    if (ways.length !== 1) break;
    sight = { ...sight, ...board.beside(sight, ways[0]), heading: ways[0], reversing: false };
  }
  return route;
}
