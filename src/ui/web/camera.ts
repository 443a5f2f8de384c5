// Pans and zooms a board that is drawn on a canvas.
import { clamp, type Point } from '../../engine/geometry.ts';

export interface Extent {
  width: number;
  height: number;
}

/** In cells, round the board. */
const BORDER = 0.25;
/** In pixels: how far zooming goes, and how large a small board is shown. */
const LARGEST_CELL = 72;
const LARGEST_FITTED_CELL = 128;
const MARGIN_CELLS = 3;
const WHEEL_PIXELS_TO_DOUBLE = 300;
const PIXELS_A_WHEEL_LINE = 33;

export function wheelPixels(delta: number, deltaMode: number): number {
  return delta * (deltaMode === 0 ? 1 : PIXELS_A_WHEEL_LINE);
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export function middleOf({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

/** Which part of the board is shown. Board units are cells; screen units are CSS pixels. */
export class Camera {
  private screen: Extent = { width: 1, height: 1 };
  private board: Extent = { width: 1, height: 1 };
  /** 1 shows the whole board. */
  private zoom = 1;
  private centre: Point = { x: 0, y: 0 };

  /** Pixels to a cell. */
  get scale(): number {
    return this.fittingScale * this.zoom;
  }

  frame(screen: Extent, board: Extent): void {
    this.screen = screen;
    this.board = board;
    this.constrain();
  }

  toBoard({ x, y }: Point): Point {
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

  /** Follows a finger. With an `other` on the screen, it pinches. */
  drag(from: Point, to: Point, other?: Point): void {
    if (other) {
      const spread = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
      this.zoomBy(spread, { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 });
    }
    const fingers = other ? 2 : 1;
    this.pan({ x: (to.x - from.x) / fingers, y: (to.y - from.y) / fingers });
  }

  zoomByWheel({ deltaY, deltaMode }: WheelEvent, anchor: Point): void {
    this.zoomBy(2 ** (-wheelPixels(deltaY, deltaMode) / WHEEL_PIXELS_TO_DOUBLE), anchor);
  }

  /** What lies under the anchor stays there. */
  zoomBy(factor: number, anchor: Point): void {
    const held = this.toBoard(anchor);
    this.zoom = clamp(this.zoom * factor, 1, Math.max(1, LARGEST_CELL / this.fittingScale));
    const drifted = this.toScreen(held);
    this.pan({ x: anchor.x - drifted.x, y: anchor.y - drifted.y });
  }

  /** Moves as little as will keep a place in the board clear of the edges. */
  show(place: Point): void {
    const along = (axis: keyof Point, length: keyof Extent): number => {
      const half = this.screen[length] / this.scale / 2;
      const slack = half - Math.min(half, Math.max(MARGIN_CELLS, half / 2));
      return clamp(this.centre[axis], place[axis] - slack, place[axis] + slack);
    };
    this.centre = { x: along('x', 'width'), y: along('y', 'height') };
    this.constrain();
  }

  /** The scale that shows the whole board. */
  get fittingScale(): number {
    const { screen, board } = this;
    const across = screen.width / (board.width + 2 * BORDER);
    return Math.min(across, screen.height / (board.height + 2 * BORDER), LARGEST_FITTED_CELL);
  }

  private constrain(): void {
    const along = (axis: keyof Point, length: keyof Extent): number => {
      const middle = this.board[length] / 2;
      const slack = Math.max(0, middle + BORDER - this.screen[length] / this.scale / 2);
      return clamp(this.centre[axis], middle - slack, middle + slack);
    };
    this.centre = { x: along('x', 'width'), y: along('y', 'height') };
  }
}
