import type { Random } from '../../../engine/random.ts';
import {
  block,
  exitCount,
  type Grid,
  hasNeighbour,
  isBlocked,
  isOpen,
  openField,
  SIDES,
  walledGrid,
} from '../grid/grid.ts';
import { type BuildSteps, carve } from './generator.ts';
import { GENERATORS, type GeneratorId } from './index.ts';

export interface Recipe {
  generator: GeneratorId;
  width: number;
  height: number;
  /** The chance, in percent, that a dead end is opened into a loop. */
  loops: number;
  /** The percentage of cells to block, which may cut the maze apart. */
  blocked: number;
}

function* braid(grid: Grid, percent: number, random: Random): BuildSteps {
  for (let cell = 0; cell < grid.cells.length; cell++) {
    if (exitCount(grid, cell) !== 1 || !random.chance(percent / 100)) continue;
    const walls = SIDES.filter(
      (side) => hasNeighbour(grid, cell, side) && !isOpen(grid, cell, side),
    );
    if (walls.length > 0) yield carve(grid, cell, random.pick(walls), 'braid');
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

/** What the recipe's generator starts from. */
export function groundFor({ generator, width, height }: Recipe): Grid {
  return (GENERATORS[generator].startsOpen ? openField : walledGrid)(width, height);
}

/** The steps of `generate` for someone who watches, up to the blocking of cells. */
export function* buildSteps(recipe: Recipe, random: Random): BuildSteps {
  const grid = groundFor(recipe);
  yield* GENERATORS[recipe.generator].build(grid, random, true);
  if (recipe.loops > 0) yield* braid(grid, recipe.loops, random);
}

export function generate(recipe: Recipe, random: Random): Grid {
  const grid = groundFor(recipe);
  for (const _step of GENERATORS[recipe.generator].build(grid, random, false));
  if (recipe.loops > 0) for (const _step of braid(grid, recipe.loops, random));
  blockCells(grid, recipe.blocked, random);
  return grid;
}
