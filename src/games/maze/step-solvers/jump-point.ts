import { msg } from '../../../engine/messages.ts';
import {
  type Cell,
  DOWN,
  exitsOf,
  type Grid,
  isOpen,
  LEFT,
  NOWHERE,
  neighbour,
  opposite,
  RIGHT,
  type Side,
  sideTowards,
  UP,
} from '../grid/grid.ts';
import { pathTo } from '../grid/overlay.ts';
import { aStarRank, estimate, Frontier } from './best-first.ts';
import type { Problem, Solver, SolverStep, SolverSteps } from './solver.ts';

// Of all equally short paths, only those that go up or down as early as they can are tried. So a
// row is scanned until a wall forces a turn, and a column until a scan of its row would stop.

/** Whether a turn after this horizontal move could not have been taken one cell earlier. */
function forcesTurn(grid: Grid, from: Cell, side: Side): boolean {
  const isForced = (turn: Side): boolean =>
    isOpen(grid, neighbour(grid, from, side), turn) &&
    !(isOpen(grid, from, turn) && isOpen(grid, neighbour(grid, from, turn), side));
  return isForced(UP) || isForced(DOWN);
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
  private readonly frontier: Frontier;
  private readonly scanned: Uint8Array;

  constructor(private readonly problem: Problem) {
    this.frontier = new Frontier(problem.grid, problem.start);
    this.scanned = new Uint8Array(problem.grid.cells.length);
  }

  *solve(): SolverSteps {
    const { frontier } = this;
    const { grid, start, goal } = this.problem;
    yield { verb: 'offer', cell: start, parent: NOWHERE, length: 0 };
    for (let cell = frontier.take(); cell !== NOWHERE; cell = frontier.take()) {
      const back = cell === start ? undefined : sideTowards(grid, cell, frontier.parents[cell]);
      const parent = back === undefined ? NOWHERE : neighbour(grid, cell, back);
      yield { verb: 'take', cell, parent, length: frontier.costs[cell] };
      if (cell === goal) return filledIn(grid, pathTo(frontier.parents, goal));
      for (const side of exitsOf(grid, cell)) if (side !== back) yield* this.jump(cell, side);
    }
    return undefined;
  }

  private *jump(from: Cell, side: Side): Generator<SolverStep, void> {
    const { frontier } = this;
    const { grid, goal } = this.problem;
    const cell = yield* this.scan(from, side, frontier.costs[from]);
    if (cell === NOWHERE) return;
    const length = frontier.costs[from] + estimate(grid, from, cell);
    if (frontier.offer(cell, from, length, aStarRank(length, estimate(grid, cell, goal)))) {
      yield { verb: 'offer', cell, parent: neighbour(grid, cell, opposite(side)), length };
    }
  }

  /** Runs straight on to the next jump point. Only the first look at a cell counts as a step. */
  private *scan(from: Cell, side: Side, cost: number): Generator<SolverStep, Cell> {
    const { grid, goal } = this.problem;
    const isHorizontal = side === LEFT || side === RIGHT;
    for (let parent = from, length = cost + 1; isOpen(grid, parent, side); length++) {
      const cell = neighbour(grid, parent, side);
      if (!this.scanned[cell]) yield { verb: 'scan', cell, parent, length };
      this.scanned[cell] = 1;
      if (cell === goal) return cell;
      const turns = isHorizontal
        ? forcesTurn(grid, parent, side)
        : yield* this.branches(cell, length);
      if (turns) return cell;
      parent = cell;
    }
    return NOWHERE;
  }

  private *branches(cell: Cell, cost: number): Generator<SolverStep, boolean> {
    if ((yield* this.scan(cell, LEFT, cost)) !== NOWHERE) return true;
    return (yield* this.scan(cell, RIGHT, cost)) !== NOWHERE;
  }
}

export const jumpPoint: Solver = {
  id: 'jump-point',
  label: msg('maze.solver.jumpPoint', 'Jump point'),
  help: msg('maze.solver.jumpPointHelp', 'A* that leaps along straight lines to each turn'),
  container: 'heap',
  guarantee: 'fewest-moves',
  solve: (problem) => new JumpSearch(problem).solve(),
};
