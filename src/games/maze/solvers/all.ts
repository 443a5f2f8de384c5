import { backtracker } from './backtracker.ts';
import { breadthFirst } from './breadth-first.ts';
import type { Solver } from './solver.ts';

/** The first is the default. */
export const SOLVERS: readonly Solver[] = [backtracker, breadthFirst];
