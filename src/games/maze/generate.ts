import type { Random } from '../../engine/random.ts';
import type { MazeGenerator } from './generators/generator.ts';
import { wilson } from './generators/wilson.ts';
import {
  block,
  exitsOf,
  type Grid,
  hasNeighbour,
  isBlocked,
  isOpen,
  openWall,
  SIDES,
  walledGrid,
} from './grid.ts';

export const GENERATOR_IDS = ['wilson'] as const;
type GeneratorId = (typeof GENERATOR_IDS)[number];
const GENERATORS: Readonly<Record<GeneratorId, MazeGenerator>> = { wilson };

export interface Recipe {
  generator: GeneratorId;
  width: number;
  height: number;
  /** The chance, in percent, that a dead end is opened into a loop. */
  loops: number;
  /** The percentage of cells to block, which may cut the maze apart. */
  blocked: number;
}

function openDeadEnds(grid: Grid, percent: number, random: Random): void {
  for (let cell = 0; cell < grid.cells.length; cell++) {
    if (exitsOf(grid, cell).length !== 1 || !random.chance(percent / 100)) continue;
    const walls = SIDES.filter(
      (side) => hasNeighbour(grid, cell, side) && !isOpen(grid, cell, side),
    );
    if (walls.length > 0) openWall(grid, cell, random.pick(walls));
  }
}

function blockCells(grid: Grid, percent: number, random: Random): void {
  for (let left = Math.floor((grid.cells.length * percent) / 100); left > 0; ) {
    const cell = random.below(grid.cells.length);
    if (isBlocked(grid, cell)) continue;
    block(grid, cell);
    left--;
  }
}

export function generate(recipe: Recipe, random: Random): Grid {
  const grid = walledGrid(recipe.width, recipe.height);
  for (const _carved of GENERATORS[recipe.generator](grid, random));
  if (recipe.loops > 0) openDeadEnds(grid, recipe.loops, random);
  blockCells(grid, recipe.blocked, random);
  return grid;
}
