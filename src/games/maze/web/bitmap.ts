import type { Role } from '../../../ui/palette.ts';
import type { Drawing } from '../../../ui/web/canvas.ts';
import { Mark } from '../layer.ts';
import { MARK_COLOURS, type Scene } from '../scene.ts';
import { groundAt, topMarkAt } from '../tiles.ts';
import type { Window } from './window.ts';

const FEWEST_PIXELS_FOR_WALLS = 3;

interface Palette {
  marks: number[];
  wall: number;
  fog: number;
}

let scratch: HTMLCanvasElement | undefined;

/** A colour as the four bytes of one pixel, in the machine's byte order. */
function packed(hex: string): number {
  const channel = (at: number): number => Number.parseInt(hex.slice(at, at + 2), 16);
  return new Uint32Array(Uint8Array.of(channel(1), channel(3), channel(5), 255).buffer)[0];
}

function paletteOf({ colour }: Drawing): Palette {
  const pixelOf = (role: Role): number => packed(colour(role));
  const marks = [pixelOf('panel')];
  for (const [mark, role] of Object.entries(MARK_COLOURS)) marks[Number(mark)] = pixelOf(role);
  marks[Mark.visited] = pixelOf('tintBlue');
  return { marks, wall: pixelOf('faint'), fog: pixelOf('raised') };
}

/** Draws small cells as a picture with a pixel to a tile, where lines would be too many. */
export function drawBitmap(drawing: Drawing, { grid, layers }: Scene, window: Window): void {
  const { context, density } = drawing;
  const palette = paletteOf(drawing);
  // Walls finer than the display would only shimmer, so then just the cells are drawn.
  const skip = window.scale * density < FEWEST_PIXELS_FOR_WALLS ? 1 : 0;
  const stride = 1 + skip;
  const width = (2 * (window.right - window.left)) / stride + 1 - skip;
  const height = (2 * (window.bottom - window.top)) / stride + 1 - skip;
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let row = 0; row < height; row++) {
    const y = 2 * window.top + skip + row * stride;
    for (let column = 0; column < width; column++) {
      const x = 2 * window.left + skip + column * stride;
      const ground = groundAt(grid, x, y);
      pixels[row * width + column] =
        ground === 'floor' ? palette.marks[topMarkAt(grid, layers, x, y)] : palette[ground];
    }
  }

  scratch ??= document.createElement('canvas');
  Object.assign(scratch, { width, height });
  scratch.getContext('2d')?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = window.scale * density < 8;
  const overhang = skip ? 0 : 0.25;
  const [across, down] = [(width * stride) / 2, (height * stride) / 2];
  context.drawImage(scratch, window.left - overhang, window.top - overhang, across, down);
}
