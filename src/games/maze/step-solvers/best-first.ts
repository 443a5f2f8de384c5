// Dijkstra, A* and greedy search. Each takes the frontier cell of lowest rank, and they differ only
// in how they rank a cell.
import { msg } from '../../../engine/messages.ts';
import { Heap } from '../fast-pathfinder/heap.ts';
import { type Cell, costOf, type Grid, NOWHERE, neighboursOf } from '../grid/grid.ts';
import { pathTo } from '../grid/overlay.ts';
import type { Problem, Solver, SolverSteps } from './solver.ts';

const UNREACHED = 2 ** 31 - 1;

/** The cheapest known way to each cell, and the cells that wait to be taken, lowest rank first. */
export class Frontier {
  readonly costs: Int32Array;
  readonly parents: Int32Array;
  private readonly taken: Uint8Array;
  private readonly waiting = new Heap();

  constructor({ cells }: Grid, start: Cell) {
    this.costs = new Int32Array(cells.length).fill(UNREACHED);
    this.parents = new Int32Array(cells.length);
    this.taken = new Uint8Array(cells.length);
    this.offer(start, NOWHERE, 0, 0);
  }

  /** Says whether the way was kept, as better than any other so far. */
  offer(cell: Cell, parent: Cell, cost: number, rank: number): boolean {
    if (this.taken[cell] || cost >= this.costs[cell]) return false;
    this.costs[cell] = cost;
    this.parents[cell] = parent;
    this.waiting.push(cell, rank);
    return true;
  }

  /** `NOWHERE` once no cell waits. */
  take(): Cell {
    while (this.waiting.size > 0) {
      const cell = this.waiting.pop();
      if (this.taken[cell]) continue;
      this.taken[cell] = 1;
      return cell;
    }
    return NOWHERE;
  }
}

/** The moves between two cells if there were no walls. */
export function estimate({ width }: Grid, from: Cell, to: Cell): number {
  const across = Math.abs((from % width) - (to % width));
  return across + Math.abs(Math.floor(from / width) - Math.floor(to / width));
}

/** Cost so far plus estimate. Among equals, the cell nearer the goal comes first. */
export function aStarRank(cost: number, left: number): number {
  return cost + left + left / (left + 1);
}

function* bestFirst({ grid, start, goal }: Problem, rank: typeof aStarRank): SolverSteps {
  const frontier = new Frontier(grid, start);
  const { costs, parents } = frontier;
  yield { verb: 'offer', cell: start, parent: NOWHERE, length: 0 };

  for (let cell = frontier.take(); cell !== NOWHERE; cell = frontier.take()) {
    yield { verb: 'take', cell, parent: parents[cell], length: costs[cell] };
    if (cell === goal) return pathTo(parents, goal);
    for (const next of neighboursOf(grid, cell)) {
      const cost = costs[cell] + costOf(grid, next);
      if (frontier.offer(next, cell, cost, rank(cost, estimate(grid, next, goal)))) {
        yield { verb: 'offer', cell: next, parent: cell, length: cost };
      }
    }
  }
  return undefined;
}

export const dijkstra: Solver = {
  id: 'dijkstra',
  label: msg('maze.solver.dijkstra', 'Dijkstra'),
  help: msg('maze.solver.dijkstraHelp', 'Takes the cell that is cheapest to reach'),
  container: 'heap',
  guarantee: 'cheapest',
  solve: (problem) => bestFirst(problem, (cost) => cost),
};

export const aStar: Solver = {
  id: 'a-star',
  label: msg('maze.solver.aStar', 'A*'),
  help: msg('maze.solver.aStarHelp', 'Takes the cell with the least cost plus estimate'),
  container: 'heap',
  guarantee: 'cheapest',
  solve: (problem) => bestFirst(problem, aStarRank),
};

export const greedy: Solver = {
  id: 'greedy',
  label: msg('maze.solver.greedy', 'Greedy'),
  help: msg('maze.solver.greedyHelp', 'Takes the cell that looks nearest to the goal'),
  container: 'heap',
  guarantee: 'none',
  solve: (problem) => bestFirst(problem, (_cost, left) => left),
};
