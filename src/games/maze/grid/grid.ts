// The maze itself, as a byte for each cell. Rules, generators, solvers, file formats and painters
// all work on this one form.
import { cellAt, DIRECTIONS, type Direction, type Point } from '../../../engine/geometry.ts';

export { cellAt, isInside, pointOf } from '../../../engine/geometry.ts';

/** A cell is its row-major index. */
export type Cell = number;
export const NOWHERE: Cell = -1;

/** An index into `DIRECTIONS`: up, left, down, right. */
export type Side = number;
export const [UP, LEFT, DOWN, RIGHT] = [0, 1, 2, 3];
export const SIDES: readonly Side[] = [UP, LEFT, DOWN, RIGHT];

export const EXITS = 0b1111;
export const BLOCKED = 1 << 4;
/** Only in a grid decoded from a view in fog, where a wall that nobody has seen counts as open. */
export const UNSEEN = 1 << 5;
export const MUD = 1 << 6;
/** What it costs to step into mud, where any other step costs 1. */
export const MUD_COST = 5;

/**
 * One byte a cell: a bit for each side that can be walked through, then the flags. That holds thin
 * walls and blocked cells alike. Neighbours agree on their shared side, and the border is shut,
 * so a search needs no bounds checks.
 */
export interface Grid {
  width: number;
  height: number;
  cells: Uint8Array;
}

export function walledGrid(width: number, height: number): Grid {
  return { width, height, cells: new Uint8Array(width * height) };
}

export function formatPoint({ x, y }: Point): string {
  return `${x},${y}`;
}

export function isSamePoint(one?: Point | null, other?: Point | null): boolean {
  return !!one && !!other && one.x === other.x && one.y === other.y;
}

export function sideOf(direction: Direction): Side {
  return DIRECTIONS.indexOf(direction);
}

export function opposite(side: Side): Side {
  return side ^ 2;
}

/** The caller knows that there is one. */
export function neighbour({ width }: Grid, cell: Cell, side: Side): Cell {
  const distance = side & 1 ? 1 : width;
  return side & 2 ? cell + distance : cell - distance;
}

export function hasNeighbour({ width, cells }: Grid, cell: Cell, side: Side): boolean {
  if (side === UP) return cell >= width;
  if (side === DOWN) return cell + width < cells.length;
  return cell % width !== (side === LEFT ? 0 : width - 1);
}

/** The side of a cell that faces another in its row or column. */
export function sideTowards({ width }: Grid, from: Cell, to: Cell): Side {
  if (Math.abs(to - from) >= width) return to > from ? DOWN : UP;
  return to > from ? RIGHT : LEFT;
}

export function isOpen(grid: Grid, cell: Cell, side: Side): boolean {
  return (grid.cells[cell] & (1 << side)) !== 0;
}

export function isBlocked(grid: Grid, cell: Cell): boolean {
  return (grid.cells[cell] & BLOCKED) !== 0;
}

export function costOf(grid: Grid, cell: Cell): number {
  return grid.cells[cell] & MUD ? MUD_COST : 1;
}

export function muddyCells({ cells }: Grid): Cell[] {
  const found: Cell[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] & MUD) found.push(cell);
  return found;
}

export function exitsOf(grid: Grid, cell: Cell): Side[] {
  return SIDES.filter((side) => isOpen(grid, cell, side));
}

export function openDirections(grid: Grid, at: Point): Direction[] {
  return exitsOf(grid, cellAt(grid, at)).map((side) => DIRECTIONS[side]);
}

/** The cells that can be reached in one move. A plain loop, because solvers call it for every cell. */
export function neighboursOf(grid: Grid, cell: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let side = 0; side < SIDES.length; side++) {
    if (isOpen(grid, cell, side)) cells.push(neighbour(grid, cell, side));
  }
  return cells;
}

export function openWall(grid: Grid, cell: Cell, side: Side): void {
  grid.cells[cell] |= 1 << side;
  grid.cells[neighbour(grid, cell, side)] |= 1 << opposite(side);
}

export function closeWall(grid: Grid, cell: Cell, side: Side): void {
  grid.cells[cell] &= ~(1 << side);
  grid.cells[neighbour(grid, cell, side)] &= ~(1 << opposite(side));
}

export function setWall(grid: Grid, cell: Cell, side: Side, stands: boolean): void {
  (stands ? closeWall : openWall)(grid, cell, side);
}

export function exitCount(grid: Grid, cell: Cell): number {
  const bits = grid.cells[cell];
  return (bits & 1) + ((bits >> 1) & 1) + ((bits >> 2) & 1) + ((bits >> 3) & 1);
}

/** A field with no wall but its border. */
export function openGrid(width: number, height: number): Grid {
  const grid = walledGrid(width, height);
  for (let cell = 0; cell < grid.cells.length; cell++) {
    if (hasNeighbour(grid, cell, RIGHT)) openWall(grid, cell, RIGHT);
    if (hasNeighbour(grid, cell, DOWN)) openWall(grid, cell, DOWN);
  }
  return grid;
}

export function block(grid: Grid, cell: Cell): void {
  for (const side of exitsOf(grid, cell)) closeWall(grid, cell, side);
  grid.cells[cell] = BLOCKED;
}
