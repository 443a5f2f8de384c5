import { clamp, type Point } from '../../../engine/geometry.ts';
import type { Size, Surface } from '../../../ui/terminal/surface.ts';
import { cellAt, isInside, pointOf } from '../rules/grid.ts';
import { isHex } from '../rules/mask.ts';
import type { View } from '../rules/types.ts';

/** Where the cells lie, in columns and rows of the whole board. */
export class TileLayout implements Size {
  readonly width: number;
  readonly height: number;
  /** Tiles two rows high start half a row down, which puts their clues in the middle. */
  readonly halfRows: boolean;

  constructor(
    private readonly view: View,
    readonly tile: Size,
  ) {
    this.halfRows = tile.height === 2;
    this.width = view.width * tile.width + this.indent(0);
    this.height = view.height * tile.height + (this.halfRows ? 1 : 0);
  }

  /** The left end of the row of the tile that holds its clue. */
  placeOf(cell: number): Point {
    const { x, y } = pointOf(this.view, cell);
    const { width, height } = this.tile;
    return { x: x * width + this.indent(y), y: y * height + (height >> 1) };
  }

  /** `row` may end in .5, for the lower half of a row. */
  cellAt(column: number, row: number): number | undefined {
    const y = Math.floor((row - (this.halfRows ? 0.5 : 0)) / this.tile.height);
    const point = { x: Math.floor((column - this.indent(y)) / this.tile.width), y };
    return isInside(this.view, point) ? cellAt(this.view, point) : undefined;
  }

  nearestCell(column: number, row: number): number {
    const y = clamp(Math.floor(row / this.tile.height), 0, this.view.height - 1);
    const x = Math.floor((column - this.indent(y)) / this.tile.width);
    return cellAt(this.view, { x: clamp(x, 0, this.view.width - 1), y });
  }

  private indent(y: number): number {
    return isHex(this.view.mask) ? ((this.view.height - 1 - y) * this.tile.width) >> 1 : 0;
  }
}

/** Largest first. */
function tileSizes(view: View, { hasShades: shaded, look }: Surface): Size[] {
  const medium = { width: isHex(view.mask) ? 4 : 3, height: 1 };
  // With no shades to part them, two-digit clues in narrow tiles would run together.
  const narrow = shaded || view.offsets.length < 10 ? [{ width: 2, height: 1 }] : [];
  if (!shaded) return [{ width: 4, height: 2 }, medium, ...narrow];
  // ASCII has no half blocks.
  const halfRows = look.ascii ? [] : [{ width: 5, height: 2 }];
  return [{ width: 7, height: 3 }, ...halfRows, medium, ...narrow];
}

export function fits(size: Size, space: Size): boolean {
  return size.width <= space.width && size.height <= space.height;
}

/** The largest tiles that show the whole board, or else the smallest. */
export function layoutFor(view: View, space: Size, surface: Surface): TileLayout {
  const layouts = tileSizes(view, surface).map((tile) => new TileLayout(view, tile));
  return layouts.find((layout) => fits(layout, space)) ?? layouts[layouts.length - 1];
}
