import { BreadthFirstSearch } from './flood.ts';
import type { Solver } from './solver.ts';

export const breadthFirst: Solver = {
  id: 'breadth-first',
  label: 'Breadth-first',
  help: 'Spreads evenly from the start',
  container: 'queue',
  guarantee: 'fewest-moves',
  solve: ({ grid, start, goal }) => new BreadthFirstSearch(grid, start).searchFor(goal),
};
