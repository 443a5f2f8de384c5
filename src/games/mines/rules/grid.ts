// Which cells are neighbours, under any mask, with or without wrapped edges.
// Solvers that ask often use a `Topology`, which lists the answers.
import { cellAt, isInside, pointOf } from '../../../engine/geometry.ts';
import type { Offset } from './mask.ts';

export { cellAt, isInside, pointOf };

/** A board's geometry. A cell is its row-major index, `y * width + x`. */
export interface Grid {
  width: number;
  height: number;
  offsets: readonly Offset[];
  /** Each edge joins the opposite one. */
  wrap?: boolean;
}

/** "3,5" */
export function cellName(grid: Pick<Grid, 'width' | 'height'>, cell: number): string {
  const { x, y } = pointOf(grid, cell);
  return `${x},${y}`;
}

export function allCells(grid: Grid): number[] {
  return Array.from({ length: grid.width * grid.height }, (_, cell) => cell);
}

export function cornersOf({ width, height }: Grid): number[] {
  return [0, width - 1, width * (height - 1), width * height - 1];
}

/** On a board smaller than the mask, offsets can meet or come back; no cell may count twice. */
function wrappedNeighbours(grid: Grid, cell: number): number[] {
  const from = pointOf(grid, cell);
  const round = (value: number, side: number): number => ((value % side) + side) % side;
  const found: number[] = [];
  for (const [dx, dy] of grid.offsets) {
    const point = { x: round(from.x + dx, grid.width), y: round(from.y + dy, grid.height) };
    const other = cellAt(grid, point);
    if (other !== cell && !found.includes(other)) found.push(other);
  }
  return found;
}

/** The cells that this cell's clue counts. With a lopsided mask they need not count it in turn. */
export function neighbours(grid: Grid, cell: number): number[] {
  if (grid.wrap) return wrappedNeighbours(grid, cell);
  const from = pointOf(grid, cell);
  const found: number[] = [];
  for (const [dx, dy] of grid.offsets) {
    const point = { x: from.x + dx, y: from.y + dy };
    if (isInside(grid, point)) found.push(cellAt(grid, point));
  }
  return found;
}

/** Sorts cells nearest first. */
export function byDistanceFrom(grid: Grid, cell: number): (one: number, other: number) => number {
  const from = pointOf(grid, cell);
  const distance = (other: number): number => {
    const { x, y } = pointOf(grid, other);
    return (x - from.x) ** 2 + (y - from.y) ** 2;
  };
  return (one, other) => distance(one) - distance(other);
}

/** Who counts whom. The two lists differ under a lopsided mask. */
export interface Topology {
  /** By cell, the cells that its clue counts. */
  counts: number[][];
  /** By cell, the cells whose clues count it. */
  countedBy: number[][];
}

let last: { key: string; topology: Topology } | undefined;

/** A game asks about one grid move after move, so the last answer is kept. */
export function topologyOf(grid: Grid): Topology {
  let key = `${grid.width} ${grid.height} ${Boolean(grid.wrap)}`;
  for (const [dx, dy] of grid.offsets) key += ` ${dx} ${dy}`;
  if (last?.key === key) return last.topology;
  const counts = allCells(grid).map((cell) => neighbours(grid, cell));
  const countedBy = counts.map((): number[] => []);
  for (const [cell, counted] of counts.entries()) {
    for (const other of counted) countedBy[other].push(cell);
  }
  last = { key, topology: { counts, countedBy } };
  return last.topology;
}
