import type { Cell, Grid } from '../grid.ts';

export const VERBS = ['push', 'pop', 'enqueue', 'dequeue'] as const;
export type Verb = (typeof VERBS)[number];

/** One thing done to one cell. */
export interface Step {
  verb: Verb;
  cell: Cell;
  /** The cell that the search came from; `NOWHERE` at the start. */
  parent: Cell;
}

export interface Problem {
  grid: Grid;
  start: Cell;
  goal: Cell;
}

/** Yields its steps, and returns the path with both ends, or nothing if there is none. */
export type Steps = Generator<Step, Cell[] | undefined>;

/** A solver only runs forwards and never changes the grid. `Search` adds the way back. */
export interface Solver {
  id: string;
  label: string;
  help: string;
  /** What holds the cells that it has not finished with. */
  store: 'stack' | 'queue';
  solve(problem: Problem): Steps;
}
