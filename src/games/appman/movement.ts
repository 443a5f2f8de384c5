import { OPPOSITE, type Point, STEP } from '../../engine/direction.ts';
import { neighbour } from './maze.ts';
import type { Mover, MoverView } from './types.ts';

export const TICKS_PER_SECOND = 60;

/** The length of a tile. It has many divisors, so that paces are whole numbers. */
export const TILE = 9600;

export function moverAt({ x, y }: Point): Mover {
  return { x, y, heading: null, progress: 0, carry: 0 };
}

/** Moves on for one tick, stopping on the next tile. Returns whether it got there. */
export function stride(mover: Mover, pace: number): boolean {
  if (!mover.heading) return false;
  mover.progress += pace + mover.carry;
  mover.carry = Math.max(0, mover.progress - TILE);
  if (mover.progress < TILE) return false;
  Object.assign(mover, neighbour(mover, mover.heading));
  mover.progress = 0;
  return true;
}

/** Faces the other way between two tiles, without moving. */
export function turnBack(mover: Mover): void {
  if (!mover.heading) return;
  Object.assign(mover, neighbour(mover, mover.heading));
  mover.heading = OPPOSITE[mover.heading];
  mover.progress = TILE - mover.progress;
}

export function nearestTile(mover: Mover): Point {
  const { x, y, heading, progress } = mover;
  return heading && progress >= TILE / 2 ? neighbour(mover, heading) : { x, y };
}

/** Where someone is, in units of which `tile` make a tile: 1 for a view, `TILE` for the state. */
export function positionOf({ x, y, heading, progress }: MoverView, tile = 1): Point {
  const step = heading ? STEP[heading] : { x: 0, y: 0 };
  return { x: x * tile + step.x * progress, y: y * tile + step.y * progress };
}

/** Across plus down, in the units of `TILE`. */
export function gapBetween(one: Mover, other: Mover): number {
  const [here, there] = [positionOf(one, TILE), positionOf(other, TILE)];
  return Math.abs(here.x - there.x) + Math.abs(here.y - there.y);
}
