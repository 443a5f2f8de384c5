/** The colours of the PNGs that we write: by `Square`, and then the same again on mud. */
export const PALETTE = [
  [255, 255, 255],
  [0, 0, 0],
  [255, 150, 60],
  [70, 205, 110],
  [255, 110, 160],
  [214, 190, 150],
  [0, 0, 0],
  [215, 125, 45],
  [60, 185, 95],
  [235, 100, 145],
];
export const WALL_INDEX = 1;
/** Added to a `Square` that is muddy. */
export const ON_MUD = 5;

const keyOf = (red: number, green: number, blue: number): number =>
  (red << 16) | (green << 8) | blue;
const KEYS = PALETTE.map(([red, green, blue]) => keyOf(red, green, blue));

/** Of a pixel in RGBA data, or -1. */
export function paletteIndex(data: Uint8Array, pixel: number): number {
  return KEYS.indexOf(keyOf(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]));
}
