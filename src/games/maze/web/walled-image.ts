import { DOWN, type Grid, LEFT, NOWHERE, RIGHT, UP } from '../grid/grid.ts';
import { type Layer, Mark } from '../grid/overlay.ts';
import { type Palette, spareImage } from './pixels.ts';
import type { Window } from './visible-cells.ts';

/** Cells of `pitch` pixels a side, the first row and column of which are the walls above and to the left. */
export class WalledImage {
  readonly image: ImageData;
  private readonly pixels: Uint32Array;
  private readonly width: number;

  constructor(
    private readonly grid: Grid,
    private readonly window: Window,
    private readonly pitch: number,
  ) {
    this.width = pitch * (window.right - window.left) + 1;
    this.image = spareImage(this.width, pitch * (window.bottom - window.top) + 1);
    this.pixels = new Uint32Array(this.image.data.buffer);
  }

  paintGround({ grounds, wall }: Palette): void {
    const { grid, pixels, width } = this;
    const inner = this.pitch - 1;
    const [before, after] = [(1 << UP) | (1 << LEFT), (1 << DOWN) | (1 << RIGHT)];
    pixels.fill(wall);
    this.forEachCell((cell, corner) => {
      const bits = grid.cells[cell];
      const colour = grounds[bits];
      const up = (bits >> UP) & 1;
      const left = (bits >> LEFT) & 1;
      this.fill(corner + 1 - left + (1 - up) * width, inner + left, inner + up, colour);
      const isPostFree =
        (bits & before) === before && (grid.cells[cell - grid.width - 1] & after) === after;
      if (!isPostFree) pixels[corner] = wall;
    });
  }

  paintLayer({ marks, parents }: Layer, colours: number[]): void {
    const { grid, width } = this;
    const inner = this.pitch - 1;
    this.forEachCell((cell, corner) => {
      if (marks[cell] === Mark.none) return;
      // The square stretches by a pixel towards its parent.
      const reach = parents[cell] === NOWHERE ? 0 : parents[cell] - cell;
      const upright = Number(Math.abs(reach) === grid.width);
      const level = Number(reach !== 0) - upright;
      const shift = reach < 0 ? level + upright * width : 0;
      this.fill(corner + width + 1 - shift, inner + level, inner + upright, colours[marks[cell]]);
    });
  }

  private forEachCell(visit: (cell: number, corner: number) => void): void {
    const { grid, window, pitch, width } = this;
    for (let y = window.top; y < window.bottom; y++) {
      let corner = (y - window.top) * pitch * width;
      for (let x = window.left; x < window.right; x++, corner += pitch) {
        visit(y * grid.width + x, corner);
      }
    }
  }

  private fill(from: number, across: number, down: number, colour: number): void {
    const { pixels, width } = this;
    for (let row = from; row < from + down * width; row += width) {
      for (let at = row; at < row + across; at++) pixels[at] = colour;
    }
  }
}
