// X-ray shows each ghost's target, and the route that it would take if the target stayed put.
import { clamp, type Point } from '../../../engine/geometry.ts';
import { graphOf } from '../mazes/graph.ts';
import { chooseExits } from '../rules/ghosts/steering.ts';
import { nextTile, positionOf } from '../rules/movement.ts';
import type { View } from '../rules/types.ts';
import { GHOST_COLOURS, type GhostRoute } from './scene.ts';

/** The route ends at the target, where chance or a seat decides, or where it begins to repeat. */
export function plannedRoute(view: View, index: number, mostTiles = 40): Point[] {
  const { mode, target, reversing } = view.ghosts[index];
  if (mode === 'house') return [];
  const graph = graphOf(view.layout);
  let ghost = { ...nextTile(graph, view.ghosts[index]), mode, target, reversing };
  const route: Point[] = [];
  const seen = new Set<string>();
  while (route.length < mostTiles) {
    const { x, y } = ghost;
    const placement = `${x},${y},${ghost.heading}`;
    if (seen.has(placement)) break;
    seen.add(placement);
    route.push({ x, y });
    if (x === target?.x && y === target.y) break;
    if (mode === 'leaving' && !graph.isInHouse(ghost)) break;
    const { exits } = chooseExits(graph, view.mode, ghost);
    if (exits.length !== 1) break;
    ghost = { ...ghost, ...graph.beside(ghost, exits[0]), heading: exits[0], reversing: false };
  }
  return route;
}

/** Nothing is marked on App-Man's own tile, where a letter would spoil his face. */
function targetMark(target: Point | null, { maze, player }: View): Point | undefined {
  if (!target) return undefined;
  const { x, y } = positionOf(player);
  if (Math.hypot(target.x - x, target.y - y) <= 0.5) return undefined;
  return { x: clamp(target.x, 0, maze[0].length - 1), y: clamp(target.y, 0, maze.length - 1) };
}

export function routesOf(view: View): GhostRoute[] {
  return view.ghosts.map(({ name, target }, index) => ({
    initial: name[0],
    colour: GHOST_COLOURS[index],
    target: targetMark(target, view),
    tiles: plannedRoute(view, index),
  }));
}
