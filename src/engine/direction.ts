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
