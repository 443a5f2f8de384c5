// Finds the upright rectangle of a maze's outer wall, among captions and a screenshot's edges.
import type { Point } from '../../../../engine/geometry.ts';
import { BLOCKED } from '../../grid/grid.ts';
import { type Box, gapsIn } from '../gaps.ts';
import { grow, heightOf, type Plane, regionsOf, wholeOf, widthOf } from './regions.ts';

type Side = keyof Box;
const SIDES: readonly Side[] = ['left', 'top', 'right', 'bottom'];
/** Shares of a line that are wall: in any outer wall, and in one that is surely no corridor. */
const [LEAST_COVER, SURE_COVER] = [1 / 3, 3 / 4];
/** The share of a maze's size by which its outline may be rough. */
const ROUGHNESS = 0.02;
/** Letters and arrows are this many times shorter than the longest wall, or more. */
const CAPTION = 4;

export interface OuterWall {
  box: Box;
  gaps: Point[];
}

function movedIn(box: Box, side: Side, by: number): Box {
  return { ...box, [side]: box[side] + (side === 'left' || side === 'top' ? by : -by) };
}

const isUpright = (side: Side): boolean => side === 'left' || side === 'right';
const depthOf = (box: Box, side: Side): number => (isUpright(side) ? widthOf : heightOf)(box);

/** The share that is wall, of the line `inset` pixels inside one side. */
function cover({ width, cells }: Plane, box: Box, side: Side, inset = 0): number {
  const line = movedIn(box, side, inset)[side];
  const [first, step, length] = isUpright(side)
    ? [box.top * width + line, width, heightOf(box)]
    : [line * width + box.left, 1, widthOf(box)];
  let count = 0;
  for (let index = 0; index < length; index++) if (cells[first + index * step]) count++;
  return count / length;
}

function inset(box: Box, by: (side: Side) => number): Box {
  return SIDES.reduce((moved, side) => movedIn(moved, side, by(side)), box);
}

function solidLines(walls: Plane, box: Box, side: Side): number {
  let count = 0;
  while (count < depthOf(box, side) / 2 - 1 && cover(walls, box, side, count) === 1) count++;
  return count;
}

export function boxAroundWalls({ width, height, cells }: Plane): Box {
  const box = { left: width, top: height, right: 0, bottom: 0 };
  for (let y = 0; y < height; y++) {
    const row = cells.subarray(y * width, (y + 1) * width);
    const left = row.indexOf(BLOCKED);
    if (left >= 0) grow(box, { left, top: y, right: row.lastIndexOf(BLOCKED), bottom: y });
  }
  return box;
}

function boxAroundLongWalls(walls: Plane, area: Box): Box | undefined {
  const lengthOf = (box: Box): number => Math.max(widthOf(box), heightOf(box));
  // One box for each length, since a dithered scan has millions of regions.
  const byLength = new Map<number, Box>();
  for (const region of regionsOf(walls, area)) {
    const known = byLength.get(lengthOf(region));
    if (known) grow(known, region);
    else byLength.set(lengthOf(region), region);
  }
  const longest = Math.max(...byLength.keys());
  const long = [...byLength].filter(([length]) => length * CAPTION > longest);
  const [box, ...others] = long.map(([, around]) => around);
  for (const other of others) grow(box, other);
  return box && { left: box.left, top: box.top, right: box.right, bottom: box.bottom };
}

/** Moves each side past blur and the ends of strokes, to the line with most wall. */
function smoothed(walls: Plane, box: Box): Box {
  return inset(box, (side) => {
    const length = Math.ceil(ROUGHNESS * depthOf(box, side));
    const covers = Array.from({ length }, (_, line) => cover(walls, box, side, line));
    return covers.indexOf(Math.max(...covers));
  });
}

/** Moves each side past a dark edge that lies right against a wall with a gap. */
function behindEdges(walls: Plane, box: Box): Box {
  return inset(box, (side) => {
    const lines = solidLines(walls, box, side);
    return cover(walls, box, side, lines) >= SURE_COVER ? lines : 0;
  });
}

/** The plainest reading comes first. */
function* candidates(walls: Plane, mayHaveEdge: boolean): Generator<Box> {
  const all = boxAroundWalls(walls);
  yield all;
  const whole = wholeOf(walls);
  const insideEdges = inset(whole, (side) => solidLines(walls, whole, side));
  for (const area of mayHaveEdge ? [whole, insideEdges] : [whole]) {
    const box = boxAroundLongWalls(walls, area);
    if (!box) continue;
    // Without a margin after them, the solid lines were the outer wall itself.
    if (area !== whole && SIDES.some((side) => isFlush(box, area, whole, side))) continue;
    yield box;
    yield smoothed(walls, box);
  }
  if (mayHaveEdge) yield behindEdges(walls, all);
}

function isFlush(box: Box, area: Box, whole: Box, side: Side): boolean {
  return area[side] !== whole[side] && box[side] === area[side];
}

/** The first rectangle with two gaps, or else the one with fewest. */
export function findOuterWall(walls: Plane, mayHaveEdge = true): OuterWall | undefined {
  let best: OuterWall | undefined;
  for (const box of candidates(walls, mayHaveEdge)) {
    if (!SIDES.every((side) => cover(walls, box, side) >= LEAST_COVER)) continue;
    const gaps = gapsIn(walls, box);
    if (gaps.length === 2) return { box, gaps };
    if (!best || gaps.length < best.gaps.length) best = { box, gaps };
  }
  return best;
}
