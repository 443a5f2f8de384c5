// Makes the endless layout from a seed. The left half is a grid of corridors, from which some are
// taken away. The right half mirrors it.
import type { Point } from '../../../engine/geometry.ts';
import { Random } from '../../../engine/random.ts';
import type { Maze } from '../rules/types.ts';

const MIDDLE = 12;
const HEIGHT = 21;
const COLUMNS = [
  [1, 4, 7, 10],
  [1, 3, 5, 7, 10],
  [1, 4, 7, 9, 11],
  [1, 4, 7, 11],
];
const UPPER_ROWS = [
  [1, 4],
  [1, 3, 5],
];
const LOWER_ROWS = [
  [13, 15, 17, 19],
  [14, 17, 19],
  [13, 16, 19],
  [14, 16, 19],
];
/** The left half of the house, with the corridor that runs round it. */
const HOUSE = ['     G', ' ####-', ' # G G', ' #####', '      '];
const HOUSE_AT = { x: 7, y: 7 };
const HOUSE_ROWS = [7, 9, 11];
/** How often a corridor that can be spared is taken away. */
const REMOVAL_CHANCE = 0.5;

/** From one junction to the next. One that ends in the middle goes on into the other half. */
type Corridor = readonly [from: Point, to: Point];

function nearHouse({ x, y }: Point): boolean {
  return x >= HOUSE_AT.x && y >= HOUSE_AT.y && y < HOUSE_AT.y + HOUSE.length;
}

function insideHouse({ x, y }: Point): boolean {
  return x > HOUSE_AT.x && y === HOUSE_ROWS[1];
}

function corridorGrid(columns: number[], rows: number[]): Corridor[] {
  const junctions = rows.map((y) => [...columns, MIDDLE].map((x) => ({ x, y })));
  const corridors = junctions.flatMap((row, down) =>
    row.slice(0, -1).flatMap((from, across): Corridor[] => {
      const ends = [row[across + 1], junctions[down + 1]?.[across]];
      return ends.filter(Boolean).map((to) => [from, to]);
    }),
  );
  return corridors.filter((corridor) => !corridor.some(insideHouse));
}

function isConnected(corridors: Corridor[]): boolean {
  const reached = new Set([corridors[0][0]]);
  for (const junction of reached) {
    for (const [from, to] of corridors) {
      if (from === junction || to === junction) reached.add(from).add(to);
    }
  }
  return corridors.every(([from]) => reached.has(from));
}

function removeSome(grid: Corridor[], kept: Corridor[], random: Random): Corridor[] {
  let corridors = grid;
  for (const corridor of random.shuffled(grid)) {
    if (kept.includes(corridor) || !random.chance(REMOVAL_CHANCE)) continue;
    const rest = corridors.filter((other) => other !== corridor);
    const leadsOn = (end: Point): boolean =>
      end.x === MIDDLE || rest.filter((other) => other.includes(end)).length >= 2;
    if (corridor.every(leadsOn) && isConnected(rest)) corridors = rest;
  }
  return corridors;
}

/** One way to the house from above, one from the side and one from below. */
function pathsToHouse(grid: Corridor[], random: Random): Corridor[] {
  const all = grid.filter(([from, to]) => nearHouse(from) !== nearHouse(to));
  return [
    all.filter(([from]) => from.y < HOUSE_AT.y),
    all.filter(([from]) => from.x < HOUSE_AT.x),
    all.filter(([from]) => nearHouse(from)),
  ].map((side) => random.pick(side));
}

function drawHalf(corridors: Corridor[]): string[][] {
  const half = Array.from({ length: HEIGHT }, () => new Array<string>(MIDDLE + 1).fill('#'));
  for (const [from, to] of corridors) {
    for (let y = from.y; y <= to.y; y++) half[y].fill('.', from.x, to.x + 1);
  }
  HOUSE.forEach((row, dy) => {
    half[HOUSE_AT.y + dy].splice(HOUSE_AT.x, row.length, ...row);
  });
  return half;
}

/** An arcade maze that is symmetric and connected, with no dead end. */
export function generateMaze(seed: string): Maze {
  const random = new Random(`maze ${seed}`);
  const columns = random.pick(COLUMNS);
  const [upper, lower] = [random.pick(UPPER_ROWS), random.pick(LOWER_ROWS)];
  const [startRow, tunnelRow] = [lower[1], random.pick(HOUSE_ROWS)];
  const grid = corridorGrid(columns, [...upper, ...HOUSE_ROWS, ...lower]);
  const needed = grid.filter(
    ([from, to]) =>
      (nearHouse(from) && nearHouse(to)) ||
      (to.x === MIDDLE && to.y === startRow) ||
      (from.x === 1 && from.y === tunnelRow && to.y === tunnelRow),
  );
  const half = drawHalf(removeSome(grid, [...needed, ...pathsToHouse(grid, random)], random));
  half[tunnelRow].fill(' ', 0, columns[1]);
  half[startRow][MIDDLE] = 'P';
  for (const y of [2, HEIGHT - 3]) half[y][1] = 'o';
  return half.map((row) => [...row, ...row.slice(0, MIDDLE).reverse()].join(''));
}
