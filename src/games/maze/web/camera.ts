import { clamp, type Point } from '../../../engine/geometry.ts';

export interface Extent {
  width: number;
  height: number;
}

/** In cells, round the outer wall. */
const BORDER = 0.25;
/** In pixels: how far zooming goes, and how large a small maze is shown. */
const LARGEST_CELL = 72;
const LARGEST_FITTED_CELL = 128;
const MARGIN_CELLS = 3;

export function middleOf({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

/** Which part of the maze the canvas shows. Maze units are cells; screen units are CSS pixels. */
export class Camera {
  private screen: Extent = { width: 1, height: 1 };
  private maze: Extent = { width: 1, height: 1 };
  /** 1 shows the whole maze. */
  private zoom = 1;
  private centre: Point = { x: 0, y: 0 };

  /** Pixels to a cell. */
  get scale(): number {
    return this.fittingScale * this.zoom;
  }

  frame(screen: Extent, maze: Extent): void {
    this.screen = screen;
    this.maze = maze;
    this.constrain();
  }

  toMaze({ x, y }: Point): Point {
    const { centre, screen, scale } = this;
    return {
      x: centre.x + (x - screen.width / 2) / scale,
      y: centre.y + (y - screen.height / 2) / scale,
    };
  }

  toScreen({ x, y }: Point): Point {
    const { centre, screen, scale } = this;
    return {
      x: screen.width / 2 + (x - centre.x) * scale,
      y: screen.height / 2 + (y - centre.y) * scale,
    };
  }

  shows(place: Point): boolean {
    const { x, y } = this.toScreen(place);
    return x >= 0 && y >= 0 && x <= this.screen.width && y <= this.screen.height;
  }

  /** Moves the picture by this many pixels. */
  pan(by: Point): void {
    const { centre, scale } = this;
    this.centre = { x: centre.x - by.x / scale, y: centre.y - by.y / scale };
    this.constrain();
  }

  /** What lies under the anchor stays there. */
  zoomBy(factor: number, anchor: Point): void {
    const held = this.toMaze(anchor);
    this.zoom = clamp(this.zoom * factor, 1, Math.max(1, LARGEST_CELL / this.fittingScale));
    const drifted = this.toScreen(held);
    this.pan({ x: anchor.x - drifted.x, y: anchor.y - drifted.y });
  }

  /** Moves as little as will keep a place in the maze clear of the edges. */
  show(place: Point): void {
    const along = (axis: keyof Point, length: keyof Extent): number => {
      const half = this.screen[length] / this.scale / 2;
      const slack = half - Math.min(half, Math.max(MARGIN_CELLS, half / 2));
      return clamp(this.centre[axis], place[axis] - slack, place[axis] + slack);
    };
    this.centre = { x: along('x', 'width'), y: along('y', 'height') };
    this.constrain();
  }

  private get fittingScale(): number {
    const { screen, maze } = this;
    const across = screen.width / (maze.width + 2 * BORDER);
    return Math.min(across, screen.height / (maze.height + 2 * BORDER), LARGEST_FITTED_CELL);
  }

  private constrain(): void {
    const along = (axis: keyof Point, length: keyof Extent): number => {
      const middle = this.maze[length] / 2;
      const slack = Math.max(0, middle + BORDER - this.screen[length] / this.scale / 2);
      return clamp(this.centre[axis], middle - slack, middle + slack);
    };
    this.centre = { x: along('x', 'width'), y: along('y', 'height') };
  }
}
