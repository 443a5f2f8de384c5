import type { Point } from '../../../engine/geometry.ts';
import { cellAt, type Grid, isBlocked } from '../grid/grid.ts';

/** Inclusive on every side. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

function rim({ left, top, right, bottom }: Box): Point[] {
  const points: Point[] = [];
  for (let x = left; x < right; x++) points.push({ x, y: top });
  for (let y = top; y < bottom; y++) points.push({ x: right, y });
  for (let x = right; x > left; x--) points.push({ x, y: bottom });
  for (let y = bottom; y > top; y--) points.push({ x: left, y });
  return points;
}

function freeRuns(grid: Grid, points: Point[]): Point[][] {
  const isWall = (point: Point): boolean => isBlocked(grid, cellAt(grid, point));
  const first = points.findIndex(isWall);
  const runs: Point[][] = [];
  if (first < 0) return runs;
  let run: Point[] = [];
  for (const point of [...points.slice(first), ...points.slice(0, first + 1)]) {
    if (!isWall(point)) run.push(point);
    else if (run.length > 0) {
      runs.push(run);
      run = [];
    }
  }
  return runs;
}

/** The middle of each gap in the rim of a box, in reading order. */
export function gapsIn(grid: Grid, box: Box): Point[] {
  const isCorner = ({ x, y }: Point): boolean =>
    (x === box.left || x === box.right) && (y === box.top || y === box.bottom);
  const runs = freeRuns(grid, rim(box));
  // Walls drawn as strokes leave notches at the corners, which are no way in.
  const gaps = runs.length > 2 ? runs.filter((run) => !run.some(isCorner)) : runs;
  return gaps.map((run) => run[run.length >> 1]).sort((a, b) => a.y - b.y || a.x - b.x);
}
