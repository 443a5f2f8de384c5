import { type Cell, DOWN, type Grid, LEFT, neighbour, RIGHT, type Side, UP } from '../grid/grid.ts';

export type Moves = 4 | 8;

/** The length of the way across an open field. */
export function openDistance(moves: Moves, dx: number, dy: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  if (moves === 4) return across + down;
  return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
}

/** A diagonal needs both ways round to be open, so it cuts no corner. */
export function isDiagonalOpen(grid: Grid, cell: Cell, first: Side, second: Side): boolean {
  const { cells } = grid;
  const both = (1 << first) | (1 << second);
  return (
    (cells[cell] & both) === both &&
    (cells[neighbour(grid, cell, first)] & (1 << second)) !== 0 &&
    (cells[neighbour(grid, cell, second)] & (1 << first)) !== 0
  );
}

/**
 * Extends a path by the direct way to `to`: diagonally while that helps, then
 * across, then up or down. Stops, and says so, where a wall is in the way.
 */
export function extendDirectly(grid: Grid, moves: Moves, path: Cell[], to: Cell): boolean {
  const { width, cells } = grid;
  let cell = path[path.length - 1];
  const dx = (to % width) - (cell % width);
  const dy = Math.floor(to / width) - Math.floor(cell / width);
  const horizontal = dx < 0 ? LEFT : RIGHT;
  const vertical = dy < 0 ? UP : DOWN;
  const diagonals = moves === 8 ? Math.min(Math.abs(dx), Math.abs(dy)) : 0;
  for (let step = 0; step < diagonals; step++) {
    if (!isDiagonalOpen(grid, cell, horizontal, vertical)) return false;
    cell = neighbour(grid, neighbour(grid, cell, horizontal), vertical);
    path.push(cell);
  }
  for (let across = Math.abs(dx) - diagonals; cell !== to; across--) {
    const side = across > 0 ? horizontal : vertical;
    if (!(cells[cell] & (1 << side))) return false;
    cell = neighbour(grid, cell, side);
    path.push(cell);
  }
  return true;
}

export function lengthOf({ width }: Grid, path: readonly Cell[]): number {
  let diagonals = 0;
  for (let step = 1; step < path.length; step++) {
    const stride = Math.abs(path[step] - path[step - 1]);
    if (stride === width) continue;
    // Two cells wide, a diagonal too can change the index by one.
    const isAcross = stride === 1 && (width > 2 || path[step] >> 1 === path[step - 1] >> 1);
    if (!isAcross) diagonals++;
  }
  return path.length - 1 - diagonals + diagonals * Math.SQRT2;
}
