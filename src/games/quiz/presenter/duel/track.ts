import type { Point } from '../../../../engine/geometry.ts';

export function columnsOf(goal: number, rows: number): number {
  return Math.ceil((goal + 1) / rows);
}

/** The track winds from the start, square 0: rightwards on even rows and back on odd ones. */
export function placeOf(square: number, columns: number): Point {
  const y = Math.floor(square / columns);
  const along = square % columns;
  return { x: y % 2 === 0 ? along : columns - 1 - along, y };
}
