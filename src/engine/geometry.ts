// Points, directions and rectangles of cells. A cell is known by its row-major index, `y * width + x`.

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

export const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** The origin is top left and y grows downwards, in every game. */
export interface Point {
  x: number;
  y: number;
}

export const STEP: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: 'down',
  left: 'right',
  down: 'up',
  right: 'left',
};

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}
