// Where a mouse can be: in the middle of a cell, or of the side between two. As in mms, places are
// counted in half steps, so a cell's middle has odd coordinates and a post has even ones.
import type { Point } from '../../../engine/geometry.ts';
import { type Cell, cellAt, DOWN, type Grid, isOpen, RIGHT } from '../grid/grid.ts';

/** Eighths of a turn to the left of north. */
export type Heading = number;
export const NORTH: Heading = 0;

const STEPS_ACROSS = [0, -1, -1, -1, 0, 1, 1, 1];
const STEPS_DOWN = [-1, -1, 0, 1, 1, 1, 0, -1];

/** A side belongs to the cell north or east of it, as in mms. */
export function cellHolding(grid: Grid, { x, y }: Point): Cell {
  return cellAt(grid, { x: x >> 1, y: (y - 1) >> 1 });
}

export function ahead({ x, y }: Point, heading: Heading, halfSteps: number): Point {
  return { x: x + halfSteps * STEPS_ACROSS[heading], y: y + halfSteps * STEPS_DOWN[heading] };
}

function isFree(grid: Grid, { x, y }: Point): boolean {
  const [isMidX, isMidY] = [x % 2 === 1, y % 2 === 1];
  if (isMidX === isMidY) return isMidX;
  if (x === 0 || y === 0) return false;
  const before = cellAt(grid, { x: (x - 1) >> 1, y: (y - 1) >> 1 });
  return isOpen(grid, before, isMidY ? RIGHT : DOWN);
}

/** How many of these half steps can be taken before a wall or a post. */
export function freeHalfSteps(grid: Grid, from: Point, heading: Heading, most: number): number {
  let steps = 0;
  while (steps < most && isFree(grid, ahead(from, heading, steps + 1))) steps++;
  return steps;
}
