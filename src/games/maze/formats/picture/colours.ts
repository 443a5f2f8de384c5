// Turns a picture's colours into greys, and finds the coloured marks that are its ends.
import type { Point } from '../../../../engine/geometry.ts';
import type { Picture } from '../../../../engine/pictures/picture.ts';
import { paletteIndex, WALL_INDEX } from './palette.ts';
import { heightOf, type Plane, type Region, regionsOf, widthOf } from './regions.ts';

/** Green, blue and red are in the order in which a mark is more likely the start. */
export const Tint = { none: 0, green: 1, blue: 2, red: 3, other: 4, faint: 5 } as const;

export const WHITE = 255;
/** How far the channels of a faint and of a strong colour are apart, at least. */
const [FAINT, STRONG] = [24, 90];
/** A disc fills 0.79 of the box round it, and a triangle or an arrow about half. */
const LEAST_FILL = 0.35;
const MOST_STRETCH = 3;
/** A region this many times smaller than the largest of its colour is noise. */
const SPECK = 8;
/** How many pixels of blur a mark may have round it. */
const BLUR = 2;

export interface Shades {
  /** As the picture looks on white paper. */
  greys: Plane;
  tints: Plane;
}

export interface ColourMark extends Point {
  tint: number;
}

function tintOf(red: number, green: number, blue: number, opacity: number): number {
  const most = Math.max(red, green, blue);
  const spread = most - Math.min(red, green, blue);
  if (spread * opacity < FAINT) return Tint.none;
  if (spread * opacity < STRONG) return Tint.faint;
  if (most === blue) return most - red > spread / 2 ? Tint.blue : Tint.other;
  if (most === green) return most - red > spread / 4 ? Tint.green : Tint.other;
  return green - blue < spread / 3 ? Tint.red : Tint.other;
}

export function shadesOf({ width, height, data }: Picture): Shades {
  const greys = new Uint8Array(width * height);
  const tints = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < greys.length; pixel++, at += 4) {
    const red = data[at];
    const green = data[at + 1];
    const blue = data[at + 2];
    const opacity = data[at + 3] / WHITE;
    const grey = 0.299 * red + 0.587 * green + 0.114 * blue;
    tints[pixel] = tintOf(red, green, blue, opacity);
    // The mud, solution and ends that we draw are floor.
    const isOurs = tints[pixel] !== Tint.none && paletteIndex(data, pixel) > WALL_INDEX;
    greys[pixel] = isOurs ? WHITE : Math.round(WHITE - (WHITE - grey) * opacity);
  }
  return { greys: { width, height, cells: greys }, tints: { width, height, cells: tints } };
}

function isSpot(region: Region, { width, height }: Plane): boolean {
  const [across, down] = [widthOf(region), heightOf(region)];
  const isSmall = across <= width / 2 && down <= height / 2;
  const isSquat = Math.max(across, down) <= MOST_STRETCH * Math.min(across, down);
  return isSmall && isSquat && region.size >= LEAST_FILL * across * down;
}

/** A colour makes marks if it has one or two spots and nothing else. Otherwise it may be walls. */
function spotsOf(tints: Plane, tint: number): Region[] {
  if (!tints.cells.includes(tint)) return [];
  const cells = tints.cells.map((each) => (each === tint ? tint : 0));
  let largest: Region[] = [];
  for (const region of regionsOf({ ...tints, cells })) {
    largest = [...largest, region].sort((a, b) => b.size - a.size).slice(0, 3);
  }
  const found = largest.filter(({ size }) => size * SPECK > largest[0].size);
  return found.length < 3 && found.every((region) => isSpot(region, tints)) ? found : [];
}

/** Whether a wall runs into one side of a spot and out of the other. */
function hidesWall({ width, cells }: Plane, spot: Region): boolean {
  const isCrossed = (first: number, step: number, length: number): boolean => {
    const line = Array.from({ length }, (_, index) => cells[first + index * step] < WHITE / 2);
    return line.includes(true) && !line[0] && !line[length - 1];
  };
  const row = (y: number): boolean => isCrossed(y * width + spot.left, 1, widthOf(spot));
  const column = (x: number): boolean => isCrossed(spot.top * width + x, width, heightOf(spot));
  return (
    (row(spot.top - BLUR) && row(spot.bottom + BLUR)) ||
    (column(spot.left - BLUR) && column(spot.right + BLUR))
  );
}

function paint({ greys, tints }: Shades, spot: Region, centre: number, grey: number): void {
  const { width, height, cells } = greys;
  const blurredFrom = cells[centre];
  for (let y = Math.max(0, spot.top - BLUR); y <= Math.min(height - 1, spot.bottom + BLUR); y++) {
    for (let x = Math.max(0, spot.left - BLUR); x <= Math.min(width - 1, spot.right + BLUR); x++) {
      const pixel = y * width + x;
      const tint = tints.cells[pixel];
      // JPEG tints the walls beside a mark too, but leaves them dark.
      const isMark = tint === spot.value && cells[pixel] > blurredFrom / 2;
      if (isMark || (tint === Tint.faint && cells[pixel] > blurredFrom)) cells[pixel] = grey;
    }
  }
}

/** Finds the marks, the likeliest start first, and turns them into floor. One on a wall is wall. */
export function takeMarks(shades: Shades): ColourMark[] {
  const { tints } = shades;
  const spots = [Tint.green, Tint.blue, Tint.red].flatMap((tint) => spotsOf(tints, tint));
  return spots.flatMap((spot) => {
    const [x, y] = [(spot.left + spot.right) >> 1, (spot.top + spot.bottom) >> 1];
    const centre = y * tints.width + x;
    // A bend of coloured wall has floor at its centre.
    if (tints.cells[centre] !== spot.value) return [];
    const isOnWall = hidesWall(shades.greys, spot);
    paint(shades, spot, centre, isOnWall ? 0 : WHITE);
    return isOnWall ? [] : [{ x, y, tint: spot.value }];
  });
}
