// A rectangle of cells, each known by its row-major index, `y * width + x`.
import type { Point } from './direction.ts';

interface Extent {
  width: number;
  height: number;
}

export function cellAt({ width }: Extent, { x, y }: Point): number {
  return y * width + x;
}

export function pointOf({ width }: Extent, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

export function isInside({ width, height }: Extent, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}
