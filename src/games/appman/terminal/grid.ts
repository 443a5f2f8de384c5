import { type Point, STEP } from '../../../engine/geometry.ts';
import type { Rect, Size, Surface } from '../../../ui/terminal/surface.ts';
import type { Figure, Scene } from '../presenter/scene.ts';
import type { Maze } from '../rules/types.ts';

/** Dots, which are cells or half cells, from one tile to the next. */
export type Pitch = Point;

/** One way to draw the maze. */
export interface MazeRenderer {
  /** Cells from one tile to the next. */
  readonly columns: number;
  readonly rows: number;
  paint(surface: Surface, scene: Scene): void;
  /** The cells that a figure covers. */
  extentOf(figure: Figure): Rect;
}

/** In dots. */
const LEAD = 1 / 6;

export function gridSize(maze: Maze, pitch: Pitch): Size {
  return { width: (maze[0].length - 1) * pitch.x + 1, height: (maze.length - 1) * pitch.y + 1 };
}

export function cellOf({ x, y }: Point, { columns, rows }: MazeRenderer): Point {
  return { x: Math.round(x * columns), y: Math.floor(y * rows + 0.25) };
}

/**
 * The dot on which to centre a figure. It runs a little ahead, so that whoever is seen at an
 * opening can still turn into it.
 */
export function dotOf({ x, y, heading }: Figure, pitch: Pitch): Point {
  const step = STEP[heading ?? 'up'];
  return { x: Math.round(x * pitch.x + step.x * LEAD), y: Math.round(y * pitch.y + step.y * LEAD) };
}

/** Which of two poses to strike. It changes only with the dot, so it costs no extra output. */
export function poseAt({ x, y }: Point): number {
  return (x + y) & 1;
}
