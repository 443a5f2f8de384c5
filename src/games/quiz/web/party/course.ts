// Where the winding track lies in a box of pixels, and who stands where on it.

import { clamp, type Point } from '../../../../engine/geometry.ts';
import type { Lane } from '../../presenter/party/lanes.ts';

/** On a longer board, or in a small box, a tile stands for several squares. */
const MOST_TILES = 72;
/** The least room for a tile and its surroundings, in square pixels. */
const TILE_AREA = 1100;
const MOST_ROWS = 7;
/** The room that a row needs, in tiles: the road, a pawn and its name. */
const ROW_HEIGHT = 2;
/** Above the first row and below the last, in tiles. */
const [TOP, BOTTOM] = [1.45, 1];
/** The room that a name and its count need, in em. `widest` is the style sheet's. */
const TAG = { height: 1.6, padding: 1, letter: 0.8, count: 2.6, widest: 9 };

export interface Course {
  /** The side of a tile. */
  size: number;
  /** The size of a name's letters. */
  em: number;
  /** The squares that get a tile, from the start to the goal. */
  tiles: number[];
  /** The middle of the road, as an SVG path. */
  road: string;
  pointAt(square: number): Point;
}

/** A group's name, by the middle of its top edge. */
export interface Tag extends Point {
  group: Lane[];
  /** Half of its width. */
  reach: number;
}

interface Bends {
  rows: number;
  left: number;
  top: number;
  straight: number;
  radius: number;
}

/** The first and last rows reach out as far as the bends do. */
function lengthOf({ rows, straight, radius }: Bends): number {
  return rows * straight + (rows - 1) * Math.PI * radius + 2 * radius;
}

function bendsFor(width: number, height: number, rows: number, size: number): Bends {
  const margin = size;
  const spare = height - (TOP + BOTTOM) * size;
  const radius = rows > 1 ? Math.min(spare / (rows - 1) / 2, width / 5) : 0;
  const top = TOP * size + (spare - 2 * radius * (rows - 1)) / 2;
  return { rows, left: margin + radius, top, straight: width - 2 * (margin + radius), radius };
}

function pointAlong({ rows, left, top, straight, radius }: Bends, distance: number): Point {
  const lap = straight + Math.PI * radius;
  const row = clamp(Math.floor((distance - radius) / lap), 0, rows - 1);
  const along = distance - radius - row * lap;
  const angle = row < rows - 1 ? Math.max(0, along - straight) / radius : 0;
  const across = angle > 0 ? straight + radius * Math.sin(angle) : along;
  return {
    x: left + (row % 2 ? straight - across : across),
    y: top + radius * (2 * row + 1 - Math.cos(angle)),
  };
}

function roadOf({ rows, left, top, straight, radius }: Bends): string {
  const runs = Array.from({ length: rows }, (_, row) => {
    const reach = row === rows - 1 ? radius : 0;
    const run = `H${row % 2 ? left - reach : left + straight + reach}`;
    if (row === rows - 1) return run;
    return `${run}a${radius} ${radius} 0 0 ${row % 2 ? 0 : 1} 0 ${2 * radius}`;
  });
  return `M${left - radius} ${top}${runs.join('')}`;
}

/** With the number of rows that gives the largest tiles. */
export function courseOf(width: number, height: number, goal: number): Course {
  const last = Math.max(1, goal);
  const step = Math.ceil(last / clamp((width * height) / TILE_AREA, 1, MOST_TILES));
  const count = Math.max(1, Math.floor(last / step));
  const tiles = [...Array.from({ length: count }, (_, tile) => tile * step), last];
  const layouts = Array.from({ length: MOST_ROWS }, (_, turns) => {
    const tallest = Math.min(height / (turns * ROW_HEIGHT + TOP + BOTTOM), width / 7);
    const bends = bendsFor(width, height, turns + 1, tallest);
    return { bends, size: Math.min(tallest, (lengthOf(bends) * step) / last) };
  });
  const { bends, size } = layouts.reduce((best, next) => (next.size > best.size ? next : best));
  return {
    size,
    em: clamp(size * 0.36, 12, 30),
    tiles,
    road: roadOf(bends),
    pointAt: (square) => pointAlong(bends, (clamp(square, 0, last) / last) * lengthOf(bends)),
  };
}

/** Those on each square, in the order of the race, but with the viewer and their group first. */
export function groupsOf(lanes: Lane[]): Lane[][] {
  const groups = new Map<number, Lane[]>();
  const mine = lanes.filter(({ isMine }) => isMine);
  for (const lane of [...mine, ...lanes.filter(({ isMine }) => !isMine)]) {
    const group = groups.get(lane.square) ?? [];
    group.push(lane);
    groups.set(lane.square, group);
  }
  return [...groups.values()];
}

function tagWidth([{ name }, ...others]: Lane[]): number {
  const count = others.length > 0 ? TAG.count : 0;
  return Math.min(TAG.widest, TAG.padding + name.length * TAG.letter + count);
}

/** A name under each group, left out where it would cover that of a group before it. */
export function tagsOf(groups: Lane[][], { size, em, pointAt }: Course, width: number): Tag[] {
  const tags: Tag[] = [];
  for (const group of groups) {
    const at = pointAt(group[0].square);
    const reach = (tagWidth(group) * em) / 2;
    const [x, y] = [clamp(at.x, reach, width - reach), at.y + size * 0.35];
    const covers = (other: Tag): boolean =>
      Math.abs(other.x - x) < reach + other.reach && Math.abs(other.y - y) < TAG.height * em;
    if (!tags.some(covers)) tags.push({ group, x, y, reach });
  }
  return tags;
}
