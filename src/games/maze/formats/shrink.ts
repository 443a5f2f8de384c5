import type { Point } from '../../../engine/geometry.ts';
import { BLOCKED, type Grid, walledGrid } from '../grid/grid.ts';
import { joinFreeCells, type MazeFile } from './maze-file.ts';
import { wholeOf } from './picture/regions.ts';

/** For each row and each column, the one that it is merged into. */
function mergedLines({ width, height, cells }: Grid): { xs: Int32Array; ys: Int32Array } {
  const xs = new Int32Array(width);
  const ys = new Int32Array(height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, cell = y * width; x < width; x++, cell++) {
      if (x > 0 && (cells[cell] ^ cells[cell - 1]) & BLOCKED) xs[x] = 1;
      if (y > 0 && (cells[cell] ^ cells[cell - width]) & BLOCKED) ys[y] = 1;
    }
  }
  for (let x = 1; x < width; x++) xs[x] += xs[x - 1];
  for (let y = 1; y < height; y++) ys[y] += ys[y - 1];
  return { xs, ys };
}

/**
 * Merges neighbouring rows and columns of pixels that are alike, and drops the margin. The ways
 * stay; lengths do not.
 */
export function shrink(file: MazeFile): MazeFile & { moved(point: Point): Point } {
  const { width, cells } = file.grid;
  const { left, top, right, bottom } = file.frame ?? wholeOf(file.grid);
  const { xs, ys } = mergedLines(file.grid);
  const moved = ({ x, y }: Point): Point => ({ x: xs[x] - xs[left], y: ys[y] - ys[top] });
  const last = moved({ x: right, y: bottom });
  const grid = walledGrid(last.x + 1, last.y + 1);
  for (let y = top; y <= bottom; y++) {
    const row = (ys[y] - ys[top]) * grid.width - xs[left];
    for (let x = left; x <= right; x++) grid.cells[row + xs[x]] = cells[y * width + x] & BLOCKED;
  }
  joinFreeCells(grid);
  const start = file.start && moved(file.start);
  return { ...file, frame: undefined, grid, start, goals: file.goals.map(moved), moved };
}
