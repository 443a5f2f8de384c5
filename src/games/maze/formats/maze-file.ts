import { InputError } from '../../../engine/errors.ts';
import { PICTURE_SIGNATURES } from '../../../engine/file-kinds.ts';
import type { Point } from '../../../engine/geometry.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import type { PictureFormat } from '../../../engine/pictures/picture.ts';
import { BLOCKED, DOWN, type Grid, LEFT, RIGHT, UP, walledGrid } from '../grid/grid.ts';
import type { Box } from './gaps.ts';

export const MOST_FILE_BYTES = 256 * 2 ** 20;
const MOST_CELLS = 36_000_000;
export const LONGEST_SIDE = 20_000;

type ReadFormat = 'movingai' | 'thin' | 'num' | 'blocks' | PictureFormat;

export interface MazeFile {
  format: ReadFormat;
  grid: Grid;
  start: Point | null;
  /** The nearest of these is the goal. */
  goals: Point[];
  /** Why the file suggests no start or no goal. */
  whyNoEnds?: Text;
  /** What the reader took for granted, and the user should know. */
  notes?: Text[];
  /** A picture's outer wall. The margin beyond it is blocked, but is not drawn. */
  frame?: Box;
}

export function isTooLarge(width: number, height: number): boolean {
  return width * height > MOST_CELLS || Math.max(width, height) > LONGEST_SIDE;
}

export function checkSize(width: number, height: number, unit: 'cells' | 'pixels' = 'cells'): void {
  if (width < 1 || height < 1) {
    throw new InputError(
      msg('maze.file.noCells', 'The maze is empty: {width} by {height}.', { width, height }),
    );
  }
  if (!isTooLarge(width, height)) return;
  const values = { width, height, millions: MOST_CELLS / 1e6, side: LONGEST_SIDE };
  throw new InputError(
    unit === 'cells'
      ? msg(
          'maze.file.tooManyCells',
          '{width} by {height} cells is too large. The limit is {millions} million cells, and ' +
            '{side} a side.',
          values,
        )
      : msg(
          'maze.file.tooManyPixels',
          '{width} by {height} pixels is too large. The limit is {millions} million pixels, and ' +
            '{side} a side.',
          values,
        ),
  );
}

export function checkPixels(width: number, height: number): void {
  checkSize(width, height, 'pixels');
}

export function isPicture({ format }: MazeFile): boolean {
  return format in PICTURE_SIGNATURES;
}

/** Opens every side between two free cells, in a grid whose cells are so far 0 or `BLOCKED`. */
export function joinFreeCells({ width, cells }: Grid): void {
  for (let row = 0; row < cells.length; row += width) {
    for (let cell = row; cell < row + width; cell++) {
      if (cells[cell] & BLOCKED) continue;
      if (cell > row && !(cells[cell - 1] & BLOCKED)) {
        cells[cell] |= 1 << LEFT;
        cells[cell - 1] |= 1 << RIGHT;
      }
      if (row > 0 && !(cells[cell - width] & BLOCKED)) {
        cells[cell] |= 1 << UP;
        cells[cell - width] |= 1 << DOWN;
      }
    }
  }
}

/** The grid of rows of text in which `walls` matches each run of blocked cells. */
export function gridOfBlocks(rows: readonly string[], width: number, walls: RegExp): Grid {
  const grid = walledGrid(width, rows.length);
  for (const [y, row] of rows.entries()) {
    for (const run of row.matchAll(walls)) {
      const first = y * width + run.index;
      grid.cells.fill(BLOCKED, first, first + run[0].length);
    }
  }
  joinFreeCells(grid);
  return grid;
}

/** Whether a wall parts any two free cells. If none does, the grid is blocks and floor alone. */
export function hasThinWalls({ width, cells }: Grid): boolean {
  for (let row = 0; row < cells.length; row += width) {
    for (let cell = row; cell < row + width; cell++) {
      const bits = cells[cell];
      if (bits & BLOCKED) continue;
      if (cell > row && !(bits & (1 << LEFT)) && !(cells[cell - 1] & BLOCKED)) return true;
      if (row > 0 && !(bits & (1 << UP)) && !(cells[cell - width] & BLOCKED)) return true;
    }
  }
  return false;
}

/** A micromouse starts bottom left and seeks the one, two or four cells in the centre. */
export function mouseEnds({ width, height }: Grid): { start: Point; goals: Point[] } {
  const middle = (size: number): number[] => [...new Set([(size - 1) >> 1, size >> 1])];
  const goals = middle(height).flatMap((y) => middle(width).map((x) => ({ x, y })));
  return { start: { x: 0, y: height - 1 }, goals };
}
