import type { PaneScene } from '../presenter/scene.ts';
import { type PixelColours, reusedImage } from './pixels.ts';
import type { VisibleCells } from './visible-cells.ts';

/** A pixel to a cell, or to a square of `stride` cells a side, and no thin walls. */
export function sampledImage(
  { grid, overlays }: PaneScene,
  visible: VisibleCells,
  colours: PixelColours,
  stride: number,
): ImageData {
  const { left, top, right, bottom } = visible;
  const image = reusedImage(Math.ceil((right - left) / stride), Math.ceil((bottom - top) / stride));
  const pixels = new Uint32Array(image.data.buffer);
  const sample = (bytes: Uint8Array, byByte: ArrayLike<number>, least: number): void => {
    let at = 0;
    for (let y = top; y < bottom; y += stride) {
      const end = y * grid.width + right;
      for (let cell = y * grid.width + left; cell < end; cell += stride) {
        if (bytes[cell] >= least) pixels[at] = byByte[bytes[cell]];
        at++;
      }
    }
  };
  sample(grid.cells, colours.grounds, 0);
  for (const { marks, path } of overlays) {
    if (!path) sample(marks, colours.marks, 1);
    // Sampling would break a path into dots.
    for (const cell of path ?? []) {
      const [x, y] = [cell % grid.width, Math.floor(cell / grid.width)];
      if (x < left || x >= right || y < top || y >= bottom) continue;
      const at = Math.floor((y - top) / stride) * image.width + Math.floor((x - left) / stride);
      pixels[at] = colours.marks[marks[cell]];
    }
  }
  return image;
}
