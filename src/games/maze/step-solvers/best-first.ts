import { type Cell, costOf, exitsOf, type Grid, NOWHERE, neighbour } from '../grid/grid.ts';
import { Frontier } from './frontier.ts';
import type { Problem, SolverSteps } from './solver.ts';

/** The moves between two cells if there were no walls. */
export function estimate({ width }: Grid, from: Cell, to: Cell): number {
  const across = Math.abs((from % width) - (to % width));
  return across + Math.abs(Math.floor(from / width) - Math.floor(to / width));
}

/** Cost so far plus estimate. Among equals, the cell nearer the goal comes first. */
export function aStarRank(cost: number, left: number): number {
  return cost + left + left / (left + 1);
}

/** Always takes the frontier cell of lowest rank. Dijkstra, A* and greedy differ only in that. */
export function* bestFirst(
  { grid, start, goal }: Problem,
  rank: (cost: number, left: number) => number,
): SolverSteps {
  const frontier = new Frontier(grid, start);
  const { costs, parents } = frontier;
  yield { verb: 'offer', cell: start, parent: NOWHERE, length: 0 };

  for (let cell = frontier.take(); cell !== NOWHERE; cell = frontier.take()) {
    yield { verb: 'take', cell, parent: parents[cell], length: costs[cell] };
    if (cell === goal) return frontier.pathTo(goal);
    for (const side of exitsOf(grid, cell)) {
      const next = neighbour(grid, cell, side);
      const cost = costs[cell] + costOf(grid, next);
      if (frontier.offer(next, cell, cost, rank(cost, estimate(grid, next, goal)))) {
        yield { verb: 'offer', cell: next, parent: cell, length: cost };
      }
    }
  }
  return undefined;
}
