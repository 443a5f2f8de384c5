import type { Role } from '../../../ui/palette.ts';
import type { Drawing } from '../../../ui/web/canvas.ts';
import { Mark } from '../layer.ts';
import { MARK_COLOURS, type Scene } from '../scene.ts';
import { groundAt, topMarkAt } from '../tiles.ts';
import type { Window } from './window.ts';

let scratch: HTMLCanvasElement | undefined;

/** A colour as the four bytes of one pixel, in the machine's byte order. */
function packed(hex: string): number {
  const channel = (at: number): number => Number.parseInt(hex.slice(at, at + 2), 16);
  return new Uint32Array(Uint8Array.of(channel(1), channel(3), channel(5), 255).buffer)[0];
}

/** Draws small cells as a picture with a pixel to a tile, where lines would be too many. */
export function drawBitmap(drawing: Drawing, scene: Scene, window: Window): void {
  const { grid, layers } = scene;
  const pixelOf = (role: Role): number => packed(drawing.colour(role));
  const grounds = { floor: pixelOf('panel'), wall: pixelOf('faint'), fog: pixelOf('raised') };
  const marks = [grounds.floor];
  for (const [mark, role] of Object.entries(MARK_COLOURS)) marks[Number(mark)] = pixelOf(role);
  marks[Mark.visited] = pixelOf('tintBlue');

  const [left, top] = [2 * window.left, 2 * window.top];
  const image = new ImageData(2 * window.right + 1 - left, 2 * window.bottom + 1 - top);
  const { width, height } = image;
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const ground = groundAt(grid, left + x, top + y);
      pixels[y * width + x] =
        ground === 'floor' ? marks[topMarkAt(grid, layers, left + x, top + y)] : grounds[ground];
    }
  }

  scratch ??= document.createElement('canvas');
  Object.assign(scratch, { width, height });
  scratch.getContext('2d')?.putImageData(image, 0, 0);
  const { context, density } = drawing;
  context.imageSmoothingEnabled = window.scale * density < 8;
  context.drawImage(scratch, window.left - 0.25, window.top - 0.25, width / 2, height / 2);
}
