import { aStar } from './a-star.ts';
import { backtracker } from './backtracker.ts';
import { bidirectional } from './bidirectional.ts';
import { breadthFirst } from './breadth-first.ts';
import { deadEndFilling } from './dead-end-filling.ts';
import { dijkstra } from './dijkstra.ts';
import { greedy } from './greedy.ts';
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
