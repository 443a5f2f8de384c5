// Painters see a maze as 2W+1 by 2H+1 tiles. A tile with two odd coordinates is a cell, one with
// two even coordinates is a corner post, and the rest are the sides between cells.
import { type Direction, type Point, STEP } from '../../../engine/geometry.ts';
import {
  BLOCKED,
  type Cell,
  DOWN,
  type Grid,
  isOpen,
  MUD,
  NOWHERE,
  RIGHT,
  UNSEEN,
} from './grid.ts';
import { Mark, type Overlay } from './overlay.ts';

type Terrain = 'floor' | 'wall' | 'fog';

function cellUnder(grid: Grid, tileX: number, tileY: number): Cell {
  const x = tileX >> 1;
  const y = tileY >> 1;
  return x < 0 || y < 0 || x >= grid.width || y >= grid.height ? NOWHERE : y * grid.width + x;
}

/** Of the two cells that a side parts, the one above or to the left. */
function cellBefore(grid: Grid, tileX: number, tileY: number): Cell {
  return cellUnder(grid, tileX - 1, tileY - 1);
}

function sideTerrain(grid: Grid, tileX: number, tileY: number): Terrain {
  const before = cellBefore(grid, tileX, tileY);
  const after = cellUnder(grid, tileX, tileY);
  if (before === NOWHERE) return after === NOWHERE ? 'floor' : 'wall';
  if (!isOpen(grid, before, tileX & 1 ? DOWN : RIGHT)) return 'wall';
  return grid.cells[before] & grid.cells[after] & UNSEEN ? 'fog' : 'floor';
}

function postTerrain(grid: Grid, tileX: number, tileY: number): Terrain {
  let terrain: Terrain = 'fog';
  for (let arm = 0; arm < 4; arm++) {
    const reach = arm & 2 ? 1 : -1;
    const side =
      arm & 1 ? sideTerrain(grid, tileX + reach, tileY) : sideTerrain(grid, tileX, tileY + reach);
    if (side === 'wall') return side;
    if (side === 'floor') terrain = side;
  }
  return terrain;
}

export function isCellTile(tileX: number, tileY: number): boolean {
  return (tileX & tileY & 1) === 1;
}

export function terrainAt(grid: Grid, tileX: number, tileY: number): Terrain {
  if (!((tileX | tileY) & 1)) return postTerrain(grid, tileX, tileY);
  if (!isCellTile(tileX, tileY)) return sideTerrain(grid, tileX, tileY);
  const bits = grid.cells[cellUnder(grid, tileX, tileY)];
  if (bits & BLOCKED) return 'wall';
  return bits & UNSEEN ? 'fog' : 'floor';
}

export function markAt(grid: Grid, overlay: Overlay, tileX: number, tileY: number): Mark {
  const cell = cellUnder(grid, tileX, tileY);
  if (cell === NOWHERE || !((tileX | tileY) & 1)) return Mark.none;
  if (isCellTile(tileX, tileY)) return overlay.marks[cell] as Mark;
  const before = cellBefore(grid, tileX, tileY);
  if (before === NOWHERE) return Mark.none;
  if (overlay.parents[cell] === before) return overlay.marks[cell] as Mark;
  return overlay.parents[before] === cell ? (overlay.marks[before] as Mark) : Mark.none;
}

export function topMarkAt(grid: Grid, overlays: Overlay[], tileX: number, tileY: number): Mark {
  for (let index = overlays.length - 1; index >= 0; index--) {
    const mark = markAt(grid, overlays[index], tileX, tileY);
    if (mark !== Mark.none) return mark;
  }
  return Mark.none;
}

export function isMudAt(grid: Grid, tileX: number, tileY: number): boolean {
  return isCellTile(tileX, tileY) && (grid.cells[cellUnder(grid, tileX, tileY)] & MUD) !== 0;
}

/** The tile of a cell, or of one of its sides. */
export function tileOf({ x, y, side }: Point & { side?: Direction }): Point {
  const reach = side ? STEP[side] : { x: 0, y: 0 };
  return { x: 2 * x + 1 + reach.x, y: 2 * y + 1 + reach.y };
}
