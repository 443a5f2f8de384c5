import { bestFirst } from './best-first.ts';
import type { Solver } from './solver.ts';

export const greedy: Solver = {
  id: 'greedy',
  label: 'Greedy',
  help: 'Takes the cell that looks nearest to the goal',
  container: 'heap',
  guarantee: 'none',
  solve: (problem) => bestFirst(problem, (_cost, left) => left),
};
