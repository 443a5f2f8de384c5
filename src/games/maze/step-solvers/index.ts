import { backtracker } from './backtracker.ts';
import { aStar, dijkstra, greedy } from './best-first.ts';
import { bidirectional, breadthFirst } from './breadth-first.ts';
import { deadEndFilling } from './dead-end-filling.ts';
import { jumpPoint } from './jump-point.ts';
import type { Solver } from './solver.ts';
import { wallFollower } from './wall-follower.ts';

/** The first is the default. */
export const SOLVERS: readonly Solver[] = [
  backtracker,
  breadthFirst,
  dijkstra,
  aStar,
  greedy,
  bidirectional,
  jumpPoint,
  wallFollower,
  deadEndFilling,
];
