import { clamp, type Point } from '../../../engine/geometry.ts';
import type { Extent } from '../../../ui/web/camera.ts';
import { pointOf } from '../rules/grid.ts';
import { isHex } from '../rules/mask.ts';
import type { View } from '../rules/types.ts';

export interface Area extends Point, Extent {}

/** A hexagon's height, and the distance between its rows, by its width. */
const HEX_HEIGHT = 2 / Math.sqrt(3);
const HEX_PITCH = Math.sqrt(3) / 2;

function span(from: number, length: number, pitch: number, count: number): number[] {
  const first = clamp(Math.floor(from / pitch), 0, count);
  const end = clamp(Math.ceil((from + length) / pitch), 0, count);
  return Array.from({ length: end - first }, (_, index) => first + index);
}

/** Where the cells lie, in the units of `cellWidth`. */
export class Geometry {
  readonly hex: boolean;
  readonly cellHeight: number;
  readonly width: number;
  readonly height: number;
  private readonly pitch: number;

  constructor(
    private readonly view: View,
    readonly cellWidth = 1,
  ) {
    this.hex = isHex(view.mask);
    this.cellHeight = cellWidth * (this.hex ? HEX_HEIGHT : 1);
    this.pitch = cellWidth * (this.hex ? HEX_PITCH : 1);
    this.width = view.width * cellWidth + this.indent(0);
    this.height = (view.height - 1) * this.pitch + this.cellHeight;
  }

  cornerOf(cell: number): Point {
    const { x, y } = pointOf(this.view, cell);
    return { x: x * this.cellWidth + this.indent(y), y: y * this.pitch };
  }

  rowsIn(area: Area): { y: number; cells: number[] }[] {
    const { view } = this;
    const rows = span(area.y, area.height, this.pitch, view.height).map((y) => {
      const columns = span(area.x - this.indent(y), area.width, this.cellWidth, view.width);
      return { y, cells: columns.map((x) => y * view.width + x) };
    });
    return rows.filter(({ cells }) => cells.length > 0);
  }

  private indent(y: number): number {
    return this.hex ? ((this.view.height - 1 - y) * this.cellWidth) / 2 : 0;
  }
}
