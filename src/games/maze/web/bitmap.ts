import type { Drawing } from '../../../ui/web/canvas.ts';
import type { PaneScene } from '../presenter/scene.ts';
import { type PixelColours, pixelColours, reusedImage } from './pixels.ts';
import { cellsIn, type VisibleCells } from './visible-cells.ts';
import { WalledImage } from './walled-image.ts';

/** Walls finer than this many display pixels to a cell would only shimmer, so they are left out. */
const FEWEST_PIXELS_FOR_WALLS = 3;
const FEWEST_PIXELS_FOR_THIN_WALLS = 6;
const THIN_PITCH = 4;
/** With more cells than this in sight, only every second, third, … is looked at. */
const MOST_SAMPLES = 160_000;
const MOST_WALLED_CELLS = 100_000;
const MOST_THIN_CELLS = 12_000;

let scratch: HTMLCanvasElement | undefined;

/** `size` is that of one pixel of the image, in cells. */
function show(
  { context }: Drawing,
  image: ImageData,
  visible: VisibleCells,
  size: number,
  overhang: number,
): void {
  const { width, height } = image;
  scratch ??= document.createElement('canvas');
  if (scratch.width !== width || scratch.height !== height) {
    Object.assign(scratch, { width, height });
  }
  scratch.getContext('2d')?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  const [left, top] = [visible.left - overhang, visible.top - overhang];
  context.drawImage(scratch, left, top, width * size, height * size);
}

/** Draws the cells in sight as pixels, where lines would be too many. */
export function drawBitmap(drawing: Drawing, scene: PaneScene, visible: VisibleCells): void {
  const colours = pixelColours(drawing);
  const cells = cellsIn(visible);
  const pixelsToACell = visible.scale * drawing.density;
  if (pixelsToACell < FEWEST_PIXELS_FOR_WALLS || cells > MOST_WALLED_CELLS) {
    const stride = Math.ceil(Math.sqrt(cells / MOST_SAMPLES));
    show(drawing, sampledImage(scene, visible, colours, stride), visible, stride, 0);
    return;
  }
  const isThin =
    scene.walls === 'lines' &&
    pixelsToACell >= FEWEST_PIXELS_FOR_THIN_WALLS &&
    cells <= MOST_THIN_CELLS;
  const pitch = isThin ? THIN_PITCH : 2;
  const walled = new WalledImage(scene.grid, visible, pitch);
  walled.paintGround(colours);
  for (const overlay of scene.overlays) walled.paintOverlay(overlay, colours.marks);
  show(drawing, walled.image, visible, 1 / pitch, 0.5 / pitch);
}

/** A pixel to a cell, or to a square of `stride` cells a side, and no thin walls. */
function sampledImage(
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
