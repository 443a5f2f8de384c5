import { bestFirst } from './best-first.ts';
import type { Solver } from './solver.ts';

export const dijkstra: Solver = {
  id: 'dijkstra',
  label: 'Dijkstra',
  help: 'Takes the cell that is cheapest to reach',
  container: 'heap',
  guarantee: 'cheapest',
  solve: (problem) => bestFirst(problem, (cost) => cost),
};
