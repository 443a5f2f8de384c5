// Tells walls from floor. Dark pixels are walls. So are lines of a lighter grey, but not the blur
// along a dark wall, or the lines of squared paper.
import { InputError } from '../../../../engine/errors.ts';
import { msg } from '../../../../engine/messages.ts';
import { BLOCKED } from '../../grid/grid.ts';
import type { Box } from '../gaps.ts';
import { type Plane, regionsOf } from './regions.ts';

const LEAST_CONTRAST = 32;
/** Shares of the way from the floor's grey to the darkest. The first that suits is taken. */
const GREY_WALL_DEPTHS = [0.12, 0.25, 0.4];
/** Lines are a grid, not walls, if the largest piece of floor keeps less than this share. */
const LEAST_FLOOR_KEPT = 0.1;

interface Levels {
  darkest: number;
  /** Whatever is below this is dark. */
  middle: number;
  floor: number;
}

export function levelsOf({ cells }: Plane): Levels {
  const counts = new Uint32Array(256);
  for (let pixel = 0; pixel < cells.length; pixel++) counts[cells[pixel]]++;
  const darkest = counts.findIndex((count) => count > 0);
  const lightest = counts.findLastIndex((count) => count > 0);
  if (lightest - darkest < LEAST_CONTRAST) {
    throw new InputError(
      msg(
        'maze.picture.noMaze',
        'The picture shows no maze. It needs dark walls on a light background.',
      ),
    );
  }
  const middle = (darkest + lightest) / 2;
  // The light pixels' upper quartile, since up to half of them can be grey walls.
  let rest = counts.subarray(Math.ceil(middle)).reduce((sum, count) => sum + count) / 4;
  let floor = lightest;
  while (rest > counts[floor]) rest -= counts[floor--];
  return { darkest, middle, floor };
}

export function darkWalls(greys: Plane, { middle }: Levels): Plane {
  const cells = new Uint8Array(greys.cells.length);
  for (let pixel = 0; pixel < cells.length; pixel++) {
    if (greys.cells[pixel] < middle) cells[pixel] = BLOCKED;
  }
  return { ...greys, cells };
}

/** Gives `dark` itself if there is no grey line below `limit`. */
function withLinesBelow(limit: number, { width, cells: greys }: Plane, dark: Plane): Plane {
  const around = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1]);
  const isBetweenFloor = (pixel: number, step: number): boolean =>
    greys[pixel - step] >= limit && greys[pixel + step] >= limit;
  const isLine = (pixel: number): boolean =>
    isBetweenFloor(pixel, 1) ||
    isBetweenFloor(pixel, width) ||
    !around.some((step) => dark.cells[pixel + step]);
  let cells: Uint8Array | undefined;
  for (let pixel = 0; pixel < greys.length; pixel++) {
    if (greys[pixel] >= limit || dark.cells[pixel] || !isLine(pixel)) continue;
    cells ??= dark.cells.slice();
    // A line reaches through the blur, up to the dark wall that it meets.
    for (const step of around) if (greys[pixel + step] < limit) cells[pixel + step] = BLOCKED;
  }
  return cells ? { ...dark, cells } : dark;
}

export function floorOf(walls: Plane): Plane {
  return { ...walls, cells: walls.cells.map((wall) => wall ^ BLOCKED) };
}

function largestFloor(walls: Plane, box: Box): number {
  let largest = 0;
  for (const { size } of regionsOf(floorOf(walls), box)) largest = Math.max(largest, size);
  return largest;
}

/** `box` is where the maze is. Gives `dark` itself if there are no grey walls. */
export function withGreyWalls(dark: Plane, greys: Plane, levels: Levels, box: Box): Plane {
  let before: number | undefined;
  for (const depth of GREY_WALL_DEPTHS) {
    const limit = levels.floor - depth * (levels.floor - levels.darkest);
    const walls = withLinesBelow(limit, greys, dark);
    if (walls === dark) break;
    before ??= largestFloor(dark, box);
    if (largestFloor(walls, box) >= LEAST_FLOOR_KEPT * before) return walls;
  }
  return dark;
}
