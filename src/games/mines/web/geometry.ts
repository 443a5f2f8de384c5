import { clamp, type Point } from '../../../engine/geometry.ts';
import { pointOf } from '../rules/grid.ts';
import { isHex } from '../rules/mask.ts';
import type { View } from '../rules/types.ts';

/** The visible part of the board, in pixels. */
export interface Viewport extends Point {
  width: number;
  height: number;
}

const LARGEST_CELL = 64;
/** Cells shrink to this share of their smallest size if that spares all scrolling. */
const SQUEEZE = 0.85;
/** A hexagon's height, and the distance between its rows, by its width. */
const HEX_HEIGHT = 2 / Math.sqrt(3);
const HEX_PITCH = Math.sqrt(3) / 2;
/** Cells drawn beyond each side of the viewport, so that scrolling shows no gap. */
const OVERSCAN = 4;

function span(from: number, length: number, pitch: number, count: number): number[] {
  const first = clamp(Math.floor(from / pitch) - OVERSCAN, 0, count);
  const end = clamp(Math.ceil((from + length) / pitch) + OVERSCAN, 0, count);
  return Array.from({ length: end - first }, (_, index) => first + index);
}

/** Cells as large as fit the viewport, or else of the `smallest` size: then the board scrolls. */
export class Geometry {
  readonly hex: boolean;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly width: number;
  readonly height: number;
  private readonly pitch: number;

  constructor(
    private readonly view: View,
    private readonly viewport: Viewport,
    smallest: number,
  ) {
    this.hex = isHex(view.mask);
    const across = view.width + (this.hex ? (view.height - 1) / 2 : 0);
    const down = this.hex ? (view.height - 1) * HEX_PITCH + HEX_HEIGHT : view.height;
    const fitting = Math.floor(Math.min(viewport.width / across, viewport.height / down));
    this.cellWidth = fitting < SQUEEZE * smallest ? smallest : Math.min(fitting, LARGEST_CELL);
    this.cellHeight = this.cellWidth * (this.hex ? HEX_HEIGHT : 1);
    this.pitch = this.cellWidth * (this.hex ? HEX_PITCH : 1);
    this.width = across * this.cellWidth;
    this.height = down * this.cellWidth;
  }

  cornerOf(cell: number): Point {
    const { x, y } = pointOf(this.view, cell);
    return { x: x * this.cellWidth + this.indent(y), y: y * this.pitch };
  }

  /** Only the cells in or near the viewport get an element, which keeps a 200×200 board light. */
  visibleRows(): { y: number; cells: number[] }[] {
    const { view, viewport } = this;
    const rows = span(viewport.y, viewport.height, this.pitch, view.height).map((y) => {
      const columns = span(viewport.x - this.indent(y), viewport.width, this.cellWidth, view.width);
      return { y, cells: columns.map((x) => y * view.width + x) };
    });
    return rows.filter(({ cells }) => cells.length > 0);
  }

  private indent(y: number): number {
    return this.hex ? ((this.view.height - 1 - y) * this.cellWidth) / 2 : 0;
  }
}
