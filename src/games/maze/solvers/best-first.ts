import { type Cell, costOf, exitsOf, type Grid, NOWHERE, neighbour } from '../grid.ts';
import { Heap } from '../search/heap.ts';
import { pathTo } from '../shortest.ts';
import type { Problem, Steps } from './solver.ts';

export const UNREACHED = 2 ** 31 - 1;

/** The moves between two cells if there were no walls. */
export function estimate({ width }: Grid, from: Cell, to: Cell): number {
  const across = Math.abs((from % width) - (to % width));
  return across + Math.abs(Math.floor(from / width) - Math.floor(to / width));
}

/** Cost so far plus estimate. Among equals, the cell nearer the goal comes first. */
export function promise(cost: number, left: number): number {
  return cost + left + left / (left + 1);
}

/** Always takes the frontier cell of lowest rank. Dijkstra, A* and greedy differ only in that. */
export function* bestFirst(
  { grid, start, goal }: Problem,
  rank: (cost: number, left: number) => number,
): Steps {
  const costs = new Int32Array(grid.cells.length).fill(UNREACHED);
  const parents = new Int32Array(grid.cells.length).fill(NOWHERE);
  const taken = new Uint8Array(grid.cells.length);
  const frontier = new Heap();
  costs[start] = 0;
  frontier.push(start, 0);
  yield { verb: 'offer', cell: start, parent: NOWHERE, length: 0 };

  while (frontier.size > 0) {
    const cell = frontier.pop();
    if (taken[cell]) continue;
    taken[cell] = 1;
    yield { verb: 'take', cell, parent: parents[cell], length: costs[cell] };
    if (cell === goal) return pathTo(parents, goal);
    for (const side of exitsOf(grid, cell)) {
      const next = neighbour(grid, cell, side);
      const cost = costs[cell] + costOf(grid, next);
      if (taken[next] || cost >= costs[next]) continue;
      costs[next] = cost;
      parents[next] = cell;
      frontier.push(next, rank(cost, estimate(grid, next, goal)));
      yield { verb: 'offer', cell: next, parent: cell, length: cost };
    }
  }
  return undefined;
}
