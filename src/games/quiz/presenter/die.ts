import type { Point } from '../../../engine/geometry.ts';

/** Where each face has its pips, as places 0 to 8 of a three-by-three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** Shown while the die tumbles. It has nothing to do with the roll to come. */
const TUMBLE = [3, 6, 2, 5, 1, 4];

export interface DieScene {
  face: number;
  rolling: boolean;
}

/** `frame` counts while the die tumbles. */
export function dieOf(view: { phase: string; roll: number | null }, frame: number): DieScene {
  return { face: view.roll ?? TUMBLE[frame % TUMBLE.length], rolling: view.phase === 'roll' };
}

export function pipsOf(face: number): Point[] {
  return PIPS[face - 1].map((place) => ({ x: place % 3, y: Math.floor(place / 3) }));
}
