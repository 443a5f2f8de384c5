import { aStarRank, bestFirst } from './best-first.ts';
import type { Solver } from './solver.ts';

export const aStar: Solver = {
  id: 'a-star',
  label: 'A*',
  help: 'Takes the cell with the least cost plus estimate',
  container: 'heap',
  guarantee: 'cheapest',
  solve: (problem) => bestFirst(problem, aStarRank),
};
