import type { Point } from '../../../engine/geometry.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import {
  block,
  type Cell,
  type Grid,
  hasNeighbour,
  isBlocked,
  isSamePoint,
  MUD,
  neighbour,
  openWall,
  SIDES,
  type Side,
} from '../grid/grid.ts';
import { type CellBytes, ENDS, type End, type Ends, type Ground } from './types.ts';

export function groundOf(grid: Grid, cell: Cell): Ground {
  if (isBlocked(grid, cell)) return 'block';
  return grid.cells[cell] & MUD ? 'mud' : 'floor';
}

/** The bytes that an edit at this cell could change. */
export function bytesAround(grid: Grid, cell: Cell): CellBytes {
  const sides = SIDES.filter((side) => hasNeighbour(grid, cell, side));
  const cells = [cell, ...sides.map((side) => neighbour(grid, cell, side))];
  return cells.map((each) => [each, grid.cells[each]]);
}

/** Why this side cannot be opened or shut, if it cannot. */
export function whyWallIsFixed(grid: Grid, cell: Cell, side: Side): Text | undefined {
  if (!hasNeighbour(grid, cell, side))
    return msg('maze.refusal.outerWall', 'The outer wall has to stay.');
  const touchesBlock = isBlocked(grid, cell) || isBlocked(grid, neighbour(grid, cell, side));
  return touchesBlock
    ? msg('maze.refusal.blockWall', 'That wall belongs to a blocked cell.')
    : undefined;
}

/** A cell that is freed opens to all its free neighbours. */
export function setGround(grid: Grid, cell: Cell, ground: Ground): void {
  if (ground === 'block') {
    block(grid, cell);
    return;
  }
  if (isBlocked(grid, cell)) {
    grid.cells[cell] = 0;
    for (const side of SIDES) if (!whyWallIsFixed(grid, cell, side)) openWall(grid, cell, side);
  }
  grid.cells[cell] = ground === 'mud' ? grid.cells[cell] | MUD : grid.cells[cell] & ~MUD;
}

export function endAt(ends: Ends, point: Point): End | undefined {
  return ENDS.find((end) => isSamePoint(ends[end], point));
}
