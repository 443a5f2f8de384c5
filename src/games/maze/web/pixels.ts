import type { Colour } from '../../../ui/palette.ts';
import type { Drawing } from '../../../ui/web/canvas.ts';
import { BLOCKED, MUD, UNSEEN } from '../grid/grid.ts';
import { AREA_COLOURS } from '../presenter/scene.ts';

export interface PixelColours {
  marks: number[];
  /** By a cell's byte. */
  grounds: Uint32Array;
  floor: number;
  wall: number;
}

let reused: ImageData | undefined;

/** A colour as the four bytes of one pixel, in the machine's byte order. */
function hexToPixel(hex: string): number {
  const channel = (at: number): number => Number.parseInt(hex.slice(at, at + 2), 16);
  return new Uint32Array(Uint8Array.of(channel(1), channel(3), channel(5), 255).buffer)[0];
}

export function pixelColours({ colour }: Drawing): PixelColours {
  const pixelOf = (role: Colour): number => hexToPixel(colour(role));
  const [floor, wall] = [pixelOf('panel'), pixelOf('blue')];
  const [fog, mud] = [pixelOf('raised'), pixelOf('tintAccent')];
  const marks = [floor];
  for (const [mark, role] of Object.entries(AREA_COLOURS)) marks[Number(mark)] = pixelOf(role);
  const grounds = new Uint32Array(256).map((_, bits) => {
    if (bits & BLOCKED) return wall;
    if (bits & UNSEEN) return fog;
    return bits & MUD ? mud : floor;
  });
  return { marks, grounds, floor, wall };
}

/** It may still hold the last frame, so every pixel must be written. */
export function reusedImage(width: number, height: number): ImageData {
  if (reused?.width !== width || reused.height !== height) reused = new ImageData(width, height);
  return reused;
}
