import type { Point } from '../../engine/direction.ts';

export function columnsOf(goal: number, rows: number): number {
  return Math.ceil((goal + 1) / rows);
}

/** The track winds from the start, square 0: rightwards on even rows and back on odd ones. */
export function placeOf(square: number, columns: number): Point {
  const y = Math.floor(square / columns);
  const along = square % columns;
  return { x: y % 2 === 0 ? along : columns - 1 - along, y };
}

/** Where a die face has its pips, as places 0 to 8 of a three-by-three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function pipsOf(face: number): Point[] {
  return PIPS[face - 1].map((place) => ({ x: place % 3, y: Math.floor(place / 3) }));
}
