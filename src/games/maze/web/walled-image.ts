import { DOWN, type Grid, LEFT, NOWHERE, RIGHT, UP } from '../grid/grid.ts';
import { Mark, type Overlay } from '../grid/overlay.ts';
import { type PixelColours, reusedImage } from './pixels.ts';
import type { VisibleCells } from './visible-cells.ts';

/** Cells of `pitch` pixels a side. The first row and column of each are its walls. */
export class WalledImage {
  readonly image: ImageData;
  private readonly pixels: Uint32Array;
  private readonly width: number;

  constructor(
    private readonly grid: Grid,
    private readonly visible: VisibleCells,
    private readonly pitch: number,
  ) {
    this.width = pitch * (visible.right - visible.left) + 1;
    this.image = reusedImage(this.width, pitch * (visible.bottom - visible.top) + 1);
    this.pixels = new Uint32Array(this.image.data.buffer);
  }

  paintGround({ grounds, wall }: PixelColours): void {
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

  paintOverlay({ marks, parents }: Overlay, colours: number[]): void {
    const { grid, width } = this;
    const inner = this.pitch - 1;
    this.forEachCell((cell, corner) => {
      if (marks[cell] === Mark.none) return;
      // The square stretches by a pixel towards its parent.
      const reach = parents[cell] === NOWHERE ? 0 : parents[cell] - cell;
      const vertical = Number(Math.abs(reach) === grid.width);
      const horizontal = Number(reach !== 0) - vertical;
      const shift = reach < 0 ? horizontal + vertical * width : 0;
      this.fill(
        corner + width + 1 - shift,
        inner + horizontal,
        inner + vertical,
        colours[marks[cell]],
      );
    });
  }

  private forEachCell(visit: (cell: number, corner: number) => void): void {
    const { grid, visible, pitch, width } = this;
    for (let y = visible.top; y < visible.bottom; y++) {
      let corner = (y - visible.top) * pitch * width;
      for (let x = visible.left; x < visible.right; x++, corner += pitch) {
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
