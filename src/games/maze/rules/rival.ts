import { type Cell, exitsOf, type Grid, neighbour } from '../grid/grid.ts';
import { estimate } from '../step-solvers/best-first.ts';

/**
 * Every cell that a lone player's rival treads in fog, dead ends and all. It knows no more than a
 * player: at each fork it tries the way that points most towards the goal. Replays depend on it.
 */
export function routeInFog(grid: Grid, start: Cell, goal: Cell): Cell[] {
  const trodden = new Set([start]);
  const [route, wayBack] = [[start], [start]];
  for (let cell = start; cell !== goal; route.push(cell)) {
    const [fresh] = exitsOf(grid, cell)
      .map((side) => neighbour(grid, cell, side))
      .filter((next) => !trodden.has(next))
      .sort((one, other) => estimate(grid, one, goal) - estimate(grid, other, goal));
    if (fresh === undefined) wayBack.pop();
    else {
      wayBack.push(fresh);
      trodden.add(fresh);
    }
    cell = wayBack[wayBack.length - 1];
  }
  return route;
}
