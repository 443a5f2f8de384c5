import type { Point } from '../../../engine/geometry.ts';
import { BLOCKED, type Cell, DOWN, type Grid, isOpen, pointOf, RIGHT } from '../grid/grid.ts';
import type { Box } from './gaps.ts';
import { hasThinWalls } from './maze-file.ts';

/** What the writers take. */
export interface MazeDrawing {
  grid: Grid;
  start: Point | null;
  goals: readonly Point[];
  /** The solution, if it is to be shown. */
  path?: readonly Cell[];
  /** As in `MazeFile`. */
  frame?: Box;
  /** The cells are the pixels of a picture that was read. */
  isPicture?: boolean;
}

/** In rising order of what must stay visible. */
export const Square = { floor: 0, wall: 1, path: 2, start: 3, goal: 4 } as const;

/** A drawing as squares. With thin walls, cells have odd coordinates and walls lie between. */
export interface Squares {
  width: number;
  height: number;
  squares: Uint8Array;
  isThin: boolean;
}

/** Whether the walls are between the cells, rather than cells themselves. */
export function isThinWalled(grid: Grid): boolean {
  return !grid.cells.includes(BLOCKED) || hasThinWalls(grid);
}

function thinSquares(grid: Grid): Squares {
  const [width, height] = [2 * grid.width + 1, 2 * grid.height + 1];
  const squares = new Uint8Array(width * height).fill(Square.wall);
  for (let cell = 0; cell < grid.cells.length; cell++) {
    if (grid.cells[cell] & BLOCKED) continue;
    const at = (2 * Math.floor(cell / grid.width) + 1) * width + 2 * (cell % grid.width) + 1;
    const [right, down] = [isOpen(grid, cell, RIGHT), isOpen(grid, cell, DOWN)];
    squares[at] = Square.floor;
    if (right) squares[at + 1] = Square.floor;
    if (down) squares[at + width] = Square.floor;
    if (right && down && isOpen(grid, cell + 1, DOWN) && isOpen(grid, cell + grid.width, RIGHT)) {
      squares[at + width + 1] = Square.floor;
    }
  }
  return { width, height, squares, isThin: true };
}

function blockSquares({ width, height, cells }: Grid): Squares {
  const squares = cells.map((bits) => (bits & BLOCKED ? Square.wall : Square.floor));
  return { width, height, squares, isThin: false };
}

export function squareAt({ width, isThin }: Squares, { x, y }: Point): number {
  return isThin ? (2 * y + 1) * width + 2 * x + 1 : y * width + x;
}

export function squaresOf(drawing: MazeDrawing, isThin = isThinWalled(drawing.grid)): Squares {
  const { grid, start, goals, path = [] } = drawing;
  const all = isThin ? thinSquares(grid) : blockSquares(grid);
  let before: number | undefined;
  for (const cell of path) {
    const at = squareAt(all, pointOf(grid, cell));
    all.squares[at] = Square.path;
    if (isThin) all.squares[(at + (before ?? at)) / 2] = Square.path;
    before = at;
  }
  for (const goal of goals) all.squares[squareAt(all, goal)] = Square.goal;
  if (start) all.squares[squareAt(all, start)] = Square.start;
  return all;
}

function clearMargin(all: Squares, { left, top, right, bottom }: Box): void {
  for (let y = 0; y < all.height; y++) {
    const row = rowOf(all, y);
    if (y < top || y > bottom) row.fill(Square.floor);
    else row.fill(Square.floor, 0, left).fill(Square.floor, right + 1);
  }
}

/** For pictures: an end beside the outer wall gets a gap in it, by which a reader finds it. */
export function squaresWithDoors(drawing: MazeDrawing): Squares {
  const all = squaresOf(drawing);
  const { grid, start, goals, path } = drawing;
  if (drawing.frame) clearMargin(all, drawing.frame);
  if (!all.isThin) return all;
  for (const end of start ? [start, ...goals] : goals) {
    const outwards = [
      { isEdge: end.y === 0, step: -all.width },
      { isEdge: end.y === grid.height - 1, step: all.width },
      { isEdge: end.x === 0, step: -1 },
      { isEdge: end.x === grid.width - 1, step: 1 },
    ].find(({ isEdge }) => isEdge);
    if (outwards) {
      all.squares[squareAt(all, end) + outwards.step] = path ? Square.path : Square.floor;
    }
  }
  return all;
}

export function rowOf({ width, squares }: Squares, y: number): Uint8Array {
  return squares.subarray(y * width, (y + 1) * width);
}
