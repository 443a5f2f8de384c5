import { Flood } from './flood.ts';
import type { Solver } from './solver.ts';

export const breadthFirst: Solver = {
  id: 'breadth-first',
  label: 'Breadth-first',
  help: 'Spreads evenly from the start',
  store: 'queue',
  guarantee: 'fewest-moves',
  solve: ({ grid, start, goal }) => new Flood(grid, start).flowTo(goal),
};
