import type { Box } from '../gaps.ts';

/** A byte for each pixel, row by row. */
export interface Plane {
  width: number;
  height: number;
  cells: Uint8Array;
}

/** Pixels of one value that join side to side. */
export interface Region extends Box {
  value: number;
  size: number;
}

export const widthOf = ({ left, right }: Box): number => right - left + 1;
export const heightOf = ({ top, bottom }: Box): number => bottom - top + 1;

export function wholeOf({ width, height }: Plane): Box {
  return { left: 0, top: 0, right: width - 1, bottom: height - 1 };
}

export function grow(box: Box, { left, top, right, bottom }: Box): void {
  box.left = Math.min(box.left, left);
  box.top = Math.min(box.top, top);
  box.right = Math.max(box.right, right);
  box.bottom = Math.max(box.bottom, bottom);
}

/** Sets the region round a pixel, which is not 0, to 0. */
export function eraseRegion({ width, cells }: Plane, first: number): Region {
  const value = cells[first];
  const region = { value, size: 0, left: width, top: cells.length, right: 0, bottom: 0 };
  const waiting = [first];
  const queueRuns = (from: number, to: number): void => {
    for (let at = from; at <= to; at++) {
      if (cells[at] === value && (at === from || cells[at - 1] !== value)) waiting.push(at);
    }
  };
  for (let pixel = waiting.pop(); pixel !== undefined; pixel = waiting.pop()) {
    if (cells[pixel] !== value) continue;
    const y = Math.floor(pixel / width);
    const row = y * width;
    let [from, to] = [pixel, pixel];
    while (from > row && cells[from - 1] === value) from--;
    while (to < row + width - 1 && cells[to + 1] === value) to++;
    cells.fill(0, from, to + 1);
    queueRuns(from - width, to - width);
    queueRuns(from + width, to + width);
    region.size += to - from + 1;
    grow(region, { left: from - row, top: y, right: to - row, bottom: y });
  }
  return region;
}

/** A copy that is 0 outside the box. */
export function within({ width, height, cells }: Plane, box: Box): Plane {
  const copy = new Uint8Array(cells.length);
  for (let y = box.top; y <= box.bottom; y++) {
    const first = y * width + box.left;
    copy.set(cells.subarray(first, first + widthOf(box)), first);
  }
  return { width, height, cells: copy };
}

/** The regions of every value but 0, in reading order. */
export function* regionsOf(plane: Plane, box = wholeOf(plane)): Generator<Region> {
  const rest = within(plane, box);
  for (let pixel = 0; pixel < rest.cells.length; pixel++) {
    if (rest.cells[pixel] !== 0) yield eraseRegion(rest, pixel);
  }
}
