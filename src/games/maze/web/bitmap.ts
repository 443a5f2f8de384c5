import type { Role } from '../../../ui/palette.ts';
import type { Drawing } from '../../../ui/web/canvas.ts';
import { BLOCKED, DOWN, type Grid, LEFT, MUD, NOWHERE, RIGHT, UNSEEN, UP } from '../grid.ts';
import { type Layer, Mark } from '../layer.ts';
import { MARK_COLOURS, type Picture } from '../scene.ts';
import type { Window } from './window.ts';

/** Walls finer than this many display pixels to a cell would only shimmer, so they are left out. */
const FEWEST_PIXELS_FOR_WALLS = 3;
const FEWEST_PIXELS_FOR_THIN_WALLS = 6;
const THIN_PITCH = 4;
/** With more cells than this in sight, only every second, third, … is looked at. */
const MOST_SAMPLES = 160_000;
const MOST_WALLED_CELLS = 100_000;
const MOST_THIN_CELLS = 12_000;

interface Palette {
  marks: number[];
  /** By a cell's byte. */
  grounds: Uint32Array;
  floor: number;
  wall: number;
}

let scratch: HTMLCanvasElement | undefined;
let reused: ImageData | undefined;

/** A colour as the four bytes of one pixel, in the machine's byte order. */
function packed(hex: string): number {
  const channel = (at: number): number => Number.parseInt(hex.slice(at, at + 2), 16);
  return new Uint32Array(Uint8Array.of(channel(1), channel(3), channel(5), 255).buffer)[0];
}

function paletteOf({ colour }: Drawing): Palette {
  const pixelOf = (role: Role): number => packed(colour(role));
  const [floor, wall, fog, mud] = (['panel', 'faint', 'raised', 'tintAccent'] as const).map(
    pixelOf,
  );
  const marks = [floor];
  for (const [mark, role] of Object.entries(MARK_COLOURS)) marks[Number(mark)] = pixelOf(role);
  marks[Mark.visited] = pixelOf('tintBlue');
  const grounds = new Uint32Array(256).map((_, bits) => {
    if (bits & BLOCKED) return wall;
    if (bits & UNSEEN) return fog;
    return bits & MUD ? mud : floor;
  });
  return { marks, grounds, floor, wall };
}

/** A pixel to a cell, or to a square of `stride` cells a side, and no thin walls. */
function sampled(
  { grid, layers }: Picture,
  window: Window,
  palette: Palette,
  stride: number,
): ImageData {
  const { left, top, right, bottom } = window;
  const image = blankImage(Math.ceil((right - left) / stride), Math.ceil((bottom - top) / stride));
  const pixels = new Uint32Array(image.data.buffer);
  const sample = (bytes: Uint8Array, colours: ArrayLike<number>, least: number): void => {
    let at = 0;
    for (let y = top; y < bottom; y += stride) {
      for (
        let cell = y * grid.width + left, end = cell + right - left;
        cell < end;
        cell += stride
      ) {
        if (bytes[cell] >= least) pixels[at] = colours[bytes[cell]];
        at++;
      }
    }
  };
  sample(grid.cells, palette.grounds, 0);
  for (const { marks, path } of layers) {
    if (!path) sample(marks, palette.marks, 1);
    // Sampling would break a path into dots.
    for (const cell of path ?? []) {
      const [x, y] = [cell % grid.width, Math.floor(cell / grid.width)];
      if (x < left || x >= right || y < top || y >= bottom) continue;
      const at = Math.floor((y - top) / stride) * image.width + Math.floor((x - left) / stride);
      pixels[at] = palette.marks[marks[cell]];
    }
  }
  return image;
}

/** Cells of `pitch` pixels a side, the first row and column of which are the walls above and to the left. */
class WalledImage {
  readonly image: ImageData;
  private readonly pixels: Uint32Array;
  private readonly width: number;

  constructor(
    private readonly grid: Grid,
    private readonly window: Window,
    private readonly pitch: number,
  ) {
    this.width = pitch * (window.right - window.left) + 1;
    this.image = blankImage(this.width, pitch * (window.bottom - window.top) + 1);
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
      for (let x = window.left; x < window.right; x++, corner += pitch)
        visit(y * grid.width + x, corner);
    }
  }

  private fill(from: number, across: number, down: number, colour: number): void {
    const { pixels, width } = this;
    for (let row = from; row < from + down * width; row += width) {
      for (let at = row; at < row + across; at++) pixels[at] = colour;
    }
  }
}

function blankImage(width: number, height: number): ImageData {
  if (reused?.width !== width || reused.height !== height) reused = new ImageData(width, height);
  return reused;
}

/** `size` is that of one pixel of the image, in cells. */
function show(
  { context }: Drawing,
  image: ImageData,
  window: Window,
  size: number,
  overhang: number,
): void {
  const { width, height } = image;
  scratch ??= document.createElement('canvas');
  if (scratch.width !== width || scratch.height !== height)
    Object.assign(scratch, { width, height });
  scratch.getContext('2d')?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(
    scratch,
    window.left - overhang,
    window.top - overhang,
    width * size,
    height * size,
  );
}

/** Draws the cells in sight as pixels, where lines would be too many. */
export function drawBitmap(drawing: Drawing, picture: Picture, window: Window): void {
  const palette = paletteOf(drawing);
  const cells = (window.right - window.left) * (window.bottom - window.top);
  const pixelsToACell = window.scale * drawing.density;
  if (pixelsToACell < FEWEST_PIXELS_FOR_WALLS || cells > MOST_WALLED_CELLS) {
    const stride = Math.ceil(Math.sqrt(cells / MOST_SAMPLES));
    show(drawing, sampled(picture, window, palette, stride), window, stride, 0);
    return;
  }
  const isThin =
    picture.walls === 'lines' &&
    pixelsToACell >= FEWEST_PIXELS_FOR_THIN_WALLS &&
    cells <= MOST_THIN_CELLS;
  const pitch = isThin ? THIN_PITCH : 2;
  const walled = new WalledImage(picture.grid, window, pitch);
  walled.paintGround(palette);
  for (const layer of picture.layers) walled.paintLayer(layer, palette.marks);
  show(drawing, walled.image, window, 1 / pitch, 0.5 / pitch);
}
