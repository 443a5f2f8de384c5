import type { Cell } from '../grid/grid.ts';
import { Mark } from '../grid/overlay.ts';
import { Stepper } from '../grid/stepper.ts';
import type { Problem, Solver, SolverStep, SolverVerb } from './solver.ts';

const MARK_AFTER: Readonly<Record<SolverVerb, Mark>> = {
  push: Mark.path,
  pop: Mark.visited,
  enqueue: Mark.frontier,
  dequeue: Mark.visited,
  offer: Mark.frontier,
  take: Mark.visited,
  scan: Mark.visited,
  follow: Mark.path,
  unwind: Mark.visited,
  fill: Mark.visited,
};

/** One solver at work on one problem. It ends with a path, or with none. */
export class SolverStepper extends Stepper<SolverVerb, Cell[] | undefined> {
  constructor(
    readonly solver: Solver,
    readonly problem: Problem,
  ) {
    super(problem.grid, solver.solve(problem));
  }

  /** Cells that the solver has not finished with. */
  get stored(): number {
    return this.count(Mark.path) + this.count(Mark.frontier);
  }

  get reached(): number {
    return this.overlay.marks.length - this.count(Mark.none);
  }

  protected override markAfter({ verb }: SolverStep, before: Mark): Mark | undefined {
    return verb === 'scan' && before !== Mark.none ? undefined : MARK_AFTER[verb];
  }
}
