// The solvers in this folder are for students to watch, so they yield every step. Where only the
// answer matters, fast-pathfinder/ is used.
import { msg, type Text } from '../../../engine/messages.ts';
import type { Cell, Grid } from '../grid/grid.ts';
import type { AlgorithmStep } from '../grid/stepper.ts';

export type SolverVerb =
  'push' | 'pop' | 'enqueue' | 'dequeue' | 'offer' | 'take' | 'scan' | 'follow' | 'unwind' | 'fill';

/** `parent` is the cell that the search came from, and `NOWHERE` at the start. */
export type SolverStep = Required<AlgorithmStep<SolverVerb>>;

export interface Problem {
  grid: Grid;
  start: Cell;
  goal: Cell;
}

/** Yields its steps, and returns the path with both ends, or nothing if it finds none. */
export type SolverSteps = Generator<SolverStep, Cell[] | undefined>;

/** A solver only runs forwards and never changes the grid. `SolverStepper` adds the way back. */
export interface Solver {
  id: string;
  label: Text;
  help: Text;
  /** What holds the cells that it has not finished with. */
  container: 'stack' | 'queue' | 'heap' | 'trail';
  /** What it promises of its path. Only `cheapest` heeds mud. */
  guarantee: 'cheapest' | 'fewest-moves' | 'none';
  solve(problem: Problem): SolverSteps;
}

export const GUARANTEES: Readonly<Record<Solver['guarantee'], Text>> = {
  cheapest: msg('maze.guarantee.cheapest', 'always shortest'),
  'fewest-moves': msg('maze.guarantee.fewestMoves', 'shortest if no mud'),
  none: msg('maze.guarantee.none', 'not always shortest'),
};
