// Makes a maze: runs a generator, then opens loops and blocks cells. Watching it step by step gives
// the same maze as running it at once.
import type { Random } from '../../../engine/random.ts';
import {
  block,
  exitCount,
  type Grid,
  hasNeighbour,
  isBlocked,
  isOpen,
  openGrid,
  SIDES,
  walledGrid,
} from '../grid/grid.ts';
import { type BuildSteps, carve } from './generator.ts';
import { GENERATORS, type GeneratorId } from './index.ts';

export interface GeneratorSettings {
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

/** What the generator starts from. */
export function initialGrid({ generator, width, height }: GeneratorSettings): Grid {
  return (GENERATORS[generator].startsOpen ? openGrid : walledGrid)(width, height);
}

/** The steps of `generate` for someone who watches, up to the blocking of cells. */
export function* buildSteps(settings: GeneratorSettings, random: Random): BuildSteps {
  const grid = initialGrid(settings);
  yield* GENERATORS[settings.generator].build(grid, random, true);
  if (settings.loops > 0) yield* braid(grid, settings.loops, random);
}

export function generate(settings: GeneratorSettings, random: Random): Grid {
  const grid = initialGrid(settings);
  for (const _step of GENERATORS[settings.generator].build(grid, random, false));
  if (settings.loops > 0) for (const _step of braid(grid, settings.loops, random));
  blockCells(grid, settings.blocked, random);
  return grid;
}
