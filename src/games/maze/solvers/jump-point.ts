import {
  type Cell,
  DOWN,
  directionBetween,
  exitsOf,
  type Grid,
  isOpen,
  LEFT,
  NOWHERE,
  neighbour,
  opposite,
  RIGHT,
  type Side,
  sideOf,
  UP,
} from '../grid.ts';
import { Heap } from '../search/heap.ts';
import { pathTo } from '../shortest.ts';
import { estimate, promise, UNREACHED } from './best-first.ts';
import type { Problem, Solver, Step, Steps } from './solver.ts';

// Of all equally short paths, only those that go up or down as early as they can are tried. So a
// level run stops only where a wall forces a turn, and an upright one where a level run would stop.

/** Whether a turn after this level move could not have been taken one cell earlier. */
function forcesTurn(grid: Grid, from: Cell, side: Side): boolean {
  const isForced = (turn: Side): boolean =>
    isOpen(grid, neighbour(grid, from, side), turn) &&
    !(isOpen(grid, from, turn) && isOpen(grid, neighbour(grid, from, turn), side));
  return isForced(UP) || isForced(DOWN);
}

function sideTowards(grid: Grid, from: Cell, to: Cell): Side {
  return sideOf(directionBetween(grid, from, to));
}

/** Puts back the cells between the jump points. */
function filledIn(grid: Grid, points: Cell[]): Cell[] {
  const path = [points[0]];
  for (const point of points) {
    for (let cell = path[path.length - 1]; cell !== point; path.push(cell)) {
      cell = neighbour(grid, cell, sideTowards(grid, cell, point));
    }
  }
  return path;
}

class JumpSearch {
  private readonly costs: Int32Array;
  private readonly parents: Int32Array;
  private readonly scanned: Uint8Array;
  private readonly frontier = new Heap();

  constructor(private readonly problem: Problem) {
    const { length } = problem.grid.cells;
    this.costs = new Int32Array(length).fill(UNREACHED);
    this.parents = new Int32Array(length).fill(NOWHERE);
    this.scanned = new Uint8Array(length);
  }

  *solve(): Steps {
    const { costs, parents, frontier } = this;
    const { grid, start, goal } = this.problem;
    const taken = new Uint8Array(costs.length);
    costs[start] = 0;
    frontier.push(start, 0);
    yield { verb: 'offer', cell: start, parent: NOWHERE, length: 0 };
    while (frontier.size > 0) {
      const cell = frontier.pop();
      if (taken[cell]) continue;
      taken[cell] = 1;
      const back = cell === start ? undefined : sideTowards(grid, cell, parents[cell]);
      const parent = back === undefined ? NOWHERE : neighbour(grid, cell, back);
      yield { verb: 'take', cell, parent, length: costs[cell] };
      if (cell === goal) return filledIn(grid, pathTo(parents, goal));
      for (const side of exitsOf(grid, cell)) if (side !== back) yield* this.jump(cell, side);
    }
    return undefined;
  }

  private *jump(from: Cell, side: Side): Generator<Step, void> {
    const { costs } = this;
    const { grid, goal } = this.problem;
    const cell = yield* this.scan(from, side, costs[from]);
    if (cell === NOWHERE) return;
    const length = costs[from] + estimate(grid, from, cell);
    if (length >= costs[cell]) return;
    costs[cell] = length;
    this.parents[cell] = from;
    this.frontier.push(cell, promise(length, estimate(grid, cell, goal)));
    yield { verb: 'offer', cell, parent: neighbour(grid, cell, opposite(side)), length };
  }

  /** Runs straight on to the next jump point. Only the first look at a cell counts as a step. */
  private *scan(from: Cell, side: Side, cost: number): Generator<Step, Cell> {
    const { grid, goal } = this.problem;
    const isLevel = side === LEFT || side === RIGHT;
    for (let parent = from, length = cost + 1; isOpen(grid, parent, side); length++) {
      const cell = neighbour(grid, parent, side);
      if (!this.scanned[cell]) yield { verb: 'scan', cell, parent, length };
      this.scanned[cell] = 1;
      if (cell === goal) return cell;
      if (isLevel ? forcesTurn(grid, parent, side) : yield* this.branches(cell, length))
        return cell;
      parent = cell;
    }
    return NOWHERE;
  }

  private *branches(cell: Cell, cost: number): Generator<Step, boolean> {
    if ((yield* this.scan(cell, LEFT, cost)) !== NOWHERE) return true;
    return (yield* this.scan(cell, RIGHT, cost)) !== NOWHERE;
  }
}

export const jumpPoint: Solver = {
  id: 'jump-point',
  label: 'Jump point',
  help: 'A* that leaps along straight lines to each turn',
  store: 'heap',
  guarantee: 'fewest-moves',
  solve: (problem) => new JumpSearch(problem).solve(),
};
