import { type Point, STEP } from '../../engine/direction.ts';
import type { Size } from '../../ui/terminal/surface.ts';
import { positionOf } from './movement.ts';
import { LATE_TURN } from './presets.ts';
import type { Maze, MoverView } from './types.ts';

/** Dots, which are cells or half cells, from one tile to the next. */
export type Pitch = Point;

export function gridSize(maze: Maze, pitch: Pitch): Size {
  return { width: (maze[0].length - 1) * pitch.x + 1, height: (maze.length - 1) * pitch.y + 1 };
}

/**
 * The dot on which to centre a mover. It runs a little ahead, so that whoever is seen at an
 * opening can still turn into it.
 */
export function dotOf(mover: MoverView, pitch: Pitch): Point {
  const { x, y } = positionOf(mover);
  const step = STEP[mover.heading ?? 'up'];
  const lead = 0.5 - LATE_TURN;
  return {
    x: Math.round(x * pitch.x + step.x * lead),
    y: Math.round(y * pitch.y + step.y * lead),
  };
}

/** Which of two poses to strike. It changes only with the dot, so it costs no extra output. */
export function poseAt({ x, y }: Point): number {
  return (x + y) % 2;
}
