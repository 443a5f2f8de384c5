// Moving from tile to tile, for App-Man and the ghosts alike. Distances are whole numbers, so a
// game plays the same on every machine.
import { type Direction, OPPOSITE, type Point, STEP } from '../../../engine/geometry.ts';
import type { MazeGraph } from '../mazes/graph.ts';
import type { Mover, MoverView, Placement } from './types.ts';

export const TICKS_PER_SECOND = 60;

/** The length of a tile. It has many divisors, so that paces are whole numbers. */
export const TILE = 9600;

const STANDING: Point = { x: 0, y: 0 };

export function moverAt({ x, y }: Point): Mover {
  return { x, y, heading: null, progress: 0, carry: 0 };
}

function enterNextTile(graph: MazeGraph, mover: Mover, heading: Direction): void {
  const { x, y } = graph.beside(mover, heading);
  mover.x = x;
  mover.y = y;
}

/** Moves on for one tick, stopping on the next tile. Returns whether it got there. */
export function moveForward(graph: MazeGraph, mover: Mover, pace: number): boolean {
  if (!mover.heading) return false;
  mover.progress += pace + mover.carry;
  mover.carry = Math.max(0, mover.progress - TILE);
  if (mover.progress < TILE) return false;
  enterNextTile(graph, mover, mover.heading);
  mover.progress = 0;
  return true;
}

/** Faces the other way between two tiles, without moving. */
export function turnBack(graph: MazeGraph, mover: Mover): void {
  if (!mover.heading) return;
  enterNextTile(graph, mover, mover.heading);
  mover.heading = OPPOSITE[mover.heading];
  mover.progress = TILE - mover.progress;
}

export function nearestTile(graph: MazeGraph, mover: Mover): Point {
  const { x, y, heading, progress } = mover;
  return heading && progress >= TILE / 2 ? graph.beside(mover, heading) : { x, y };
}

export function stepOf(heading: Direction | null): Point {
  return heading ? STEP[heading] : STANDING;
}

/** Where someone is, in units of which `tile` make a tile: 1 for a view, `TILE` for the state. */
export function positionOf({ x, y, heading, progress }: MoverView, tile = 1): Point {
  const step = stepOf(heading);
  return { x: x * tile + step.x * progress, y: y * tile + step.y * progress };
}

function shorterWayRound(gap: number, tiles: number): number {
  return Math.min(Math.abs(gap), Math.abs(tiles * TILE - Math.abs(gap)));
}

/** Across plus down, in the units of `TILE`. */
export function distanceBetween(graph: MazeGraph, one: Mover, other: Mover): number {
  const here = positionOf(one, TILE);
  const there = positionOf(other, TILE);
  return (
    shorterWayRound(here.x - there.x, graph.width) + shorterWayRound(here.y - there.y, graph.height)
  );
}

/** A quick test, by tiles alone. If it holds, more than a tile lies between the two. */
export function areFarApart(graph: MazeGraph, one: Mover, other: Mover): boolean {
  const across = shorterWayRound((one.x - other.x) * TILE, graph.width);
  return across + shorterWayRound((one.y - other.y) * TILE, graph.height) >= 3 * TILE;
}

/** The tile on which someone will next choose a direction. */
export function nextTile(graph: MazeGraph, mover: MoverView): Placement {
  const { heading, progress } = mover;
  const { x, y } = heading && progress > 0 ? graph.beside(mover, heading) : mover;
  return { x, y, heading };
}
