import type { Point } from '../../../engine/geometry.ts';
import {
  BLOCKED,
  type Cell,
  DOWN,
  type Grid,
  hasNeighbour,
  isBlocked,
  isOpen,
  MUD,
  muddyCells,
  neighbour,
  openWall,
  RIGHT,
  walledGrid,
} from './grid.ts';

/** A maze from a file, as a set-up holds it. */
export interface PackedMaze {
  width: number;
  height: number;
  /**
   * A letter from `a` to `y` for every two cells, each followed by its count if it repeats. A cell
   * is a digit in base 5, the first cell's the low one: 1 if open right, plus 2 if open down, or 4.
   */
  cells: string;
  /** The muddy cells, if there are any. */
  mud?: Cell[];
  start: Point | null;
  goal: Point | null;
}

export const MOST_OPENED_CELLS = 5_000_000;

const BASE = 5;
const SOLID = 4;
const FIRST_LETTER = 'a'.charCodeAt(0);
const RUN = /([a-y])(\d*)/gy;

function digitOf(grid: Grid, cell: Cell): number {
  if (isBlocked(grid, cell)) return SOLID;
  return Number(isOpen(grid, cell, RIGHT)) + 2 * Number(isOpen(grid, cell, DOWN));
}

function packCells(grid: Grid): string {
  const letters = new Uint8Array(Math.ceil(grid.cells.length / 2)).map(
    (_, pair) => FIRST_LETTER + digitOf(grid, 2 * pair) + BASE * digitOf(grid, 2 * pair + 1),
  );
  const text = new TextDecoder().decode(letters);
  // The bound keeps a long run from overflowing the expression's stack.
  return text.replace(/(.)\1{2,9998}/g, (run, letter) => letter + run.length);
}

export function pack(grid: Grid): Omit<PackedMaze, 'start' | 'goal'> {
  const { width, height } = grid;
  const mud = muddyCells(grid);
  return { width, height, cells: packCells(grid), ...(mud.length > 0 && { mud }) };
}

export function holdsEveryCell({ width, height, cells }: PackedMaze): boolean {
  let [pairs, read] = [0, 0];
  for (const [run, , count] of cells.matchAll(RUN)) {
    pairs += Number(count || 1);
    read += run.length;
  }
  return read === cells.length && pairs === Math.ceil((width * height) / 2);
}

/** A passage through the border or into a blocked cell is left shut, so the grid is valid. */
export function unpack({ width, height, cells, mud = [] }: PackedMaze): Grid {
  const grid = walledGrid(width, height);
  const digits = new Uint8Array(grid.cells.length + 1);
  let filled = 0;
  for (const [, letter, count] of cells.matchAll(RUN)) {
    const pair = letter.charCodeAt(0) - FIRST_LETTER;
    for (let left = Number(count || 1); left > 0; left--) {
      digits[filled++] = pair % BASE;
      digits[filled++] = Math.floor(pair / BASE);
    }
  }
  const open = (cell: Cell, side: number): void => {
    if (!hasNeighbour(grid, cell, side) || digits[neighbour(grid, cell, side)] === SOLID) return;
    openWall(grid, cell, side);
  };
  for (let cell = 0; cell < grid.cells.length; cell++) {
    if (digits[cell] === SOLID) grid.cells[cell] = BLOCKED;
    if (digits[cell] & 1) open(cell, RIGHT);
    if (digits[cell] & 2) open(cell, DOWN);
  }
  for (const cell of mud) if (!isBlocked(grid, cell)) grid.cells[cell] |= MUD;
  return grid;
}
