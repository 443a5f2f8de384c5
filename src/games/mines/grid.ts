import type { Point } from '../../engine/direction.ts';
import type { Offset } from './mask.ts';

/** A board's geometry. A cell is its row-major index, `y * width + x`. */
export interface Grid {
  width: number;
  height: number;
  offsets: readonly Offset[];
}

export function cellAt(grid: Grid, { x, y }: Point): number {
  return y * grid.width + x;
}

export function pointOf(grid: Grid, cell: number): Point {
  return { x: cell % grid.width, y: Math.floor(cell / grid.width) };
}

export function isInside(grid: Grid, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < grid.width && y < grid.height;
}

/** "3,5" */
export function cellName(grid: Grid, cell: number): string {
  const { x, y } = pointOf(grid, cell);
  return `${x},${y}`;
}

export function allCells(grid: Grid): number[] {
  return Array.from({ length: grid.width * grid.height }, (_, cell) => cell);
}

/** The cells that this cell's clue counts. With a lopsided mask they need not count it in turn. */
export function neighbours(grid: Grid, cell: number): number[] {
  const from = pointOf(grid, cell);
  const found: number[] = [];
  for (const [dx, dy] of grid.offsets) {
    const point = { x: from.x + dx, y: from.y + dy };
    if (isInside(grid, point)) found.push(cellAt(grid, point));
  }
  return found;
}
