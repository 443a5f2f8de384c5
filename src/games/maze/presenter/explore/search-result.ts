import { reachableOverlay, shortestPath } from '../../fast-pathfinder/flood-fill.ts';
import { type Cell, costOf, type Grid, MUD } from '../../grid/grid.ts';
import { Mark, type Overlay, pathOverlay } from '../../grid/overlay.ts';
import { aStar } from '../../step-solvers/best-first.ts';
import type { Problem, Solver } from '../../step-solvers/solver.ts';
import { SolverStepper } from '../../step-solvers/solver-stepper.ts';

function costOfPath(grid: Grid, path: readonly Cell[]): number {
  return path.reduce((sum, cell) => sum + costOf(grid, cell), -costOf(grid, path[0]));
}

/** How a finished search did. Lengths count mud at its cost. */
export interface SearchResult {
  /** Absent if the solver found no path. */
  found: number | undefined;
  /** Absent if there is none. */
  shortest: number | undefined;
  /** The cells that the start can reach, counted only if there is no path. */
  reachable: number;
  best: readonly Cell[] | undefined;
  overlays: Overlay[];
}

/** Compares the paths that solvers find with the best that there is. */
export class PathComparer {
  readonly hasMud: boolean;
  private known: { best: Cell[] | undefined } | undefined;

  constructor(readonly problem: Problem) {
    this.hasMud = problem.grid.cells.some((bits) => bits & MUD);
  }

  resultOf(path: Cell[] | undefined, overlay: Overlay): SearchResult {
    const { grid, start } = this.problem;
    this.known ??= { best: this.bestPath() };
    const { best } = this.known;
    if (!best) {
      const area = reachableOverlay(grid, start, Mark.frontier);
      const reachable = area.marks.reduce((sum, mark) => sum + Math.sign(mark), 0);
      return { found: undefined, shortest: undefined, reachable, best, overlays: [area] };
    }
    const [found, shortest] = [path && costOfPath(grid, path), costOfPath(grid, best)];
    // Among equally short paths, the one to light up is the one that was just found.
    const lit = path && found === shortest ? path : best;
    const own = path && lit !== path ? [pathOverlay(grid, path, Mark.path)] : [];
    const overlays = [overlay, ...own, pathOverlay(grid, lit, Mark.shortest)];
    return { found, shortest, reachable: 0, best: lit, overlays };
  }

  private bestPath(): Cell[] | undefined {
    const { grid, start, goal } = this.problem;
    if (!this.hasMud) return shortestPath(grid, start, [goal]);
    for (const steps = aStar.solve(this.problem); ; ) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  }
}

/** A solver on the screen. It is compared with the best path when it first reaches its end. */
export class SolverRun extends SolverStepper {
  private compared: SearchResult | undefined;

  constructor(
    solver: Solver,
    readonly comparer: PathComparer,
  ) {
    super(solver, comparer.problem);
  }

  /** Present only at the last step. */
  get result(): SearchResult | undefined {
    return this.ending && this.compared;
  }

  override seek(position: number): void {
    super.seek(position);
    if (this.ending) this.compared ??= this.comparer.resultOf(this.ending.result, this.overlay);
  }
}
