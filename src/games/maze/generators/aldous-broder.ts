import { msg } from '../../../engine/messages.ts';
import type { Random } from '../../../engine/random.ts';
import { type Grid, NOWHERE, neighbour, opposite } from '../grid/grid.ts';
import { CoveredArea } from './covered-area.ts';
import { type BuildSteps, carve, type MazeGenerator } from './generator.ts';
import { RandomWalk } from './random-walk.ts';

/** In a larger maze only some of the wandering is shown, or its journal would fill the memory. */
const MOST_CELLS_SHOWN_WHOLE = 10_000;

// A walk needs about n log² n steps to cover n cells, most of them far from any fresh cell. Those
// are taken in leaps, which end where the single steps would.
function* build(grid: Grid, random: Random, watched: boolean): BuildSteps {
  const { cells } = grid;
  const walker = new RandomWalk(grid, random);
  const covered = new CoveredArea(grid);
  const shownEvery = Math.ceil(cells.length / MOST_CELLS_SHOWN_WHOLE);
  let cell = random.below(cells.length);
  covered.add(cell);
  yield { verb: 'carve', cell, parent: NOWHERE };
  for (let left = cells.length - 1, wandered = 0; left > 0; ) {
    while (!watched && walker.isBetweenDraws && covered.surrounds(cell)) {
      cell = walker.leapFrom(cell);
    }
    const parent = cell;
    const side = walker.sideFrom(cell);
    cell = neighbour(grid, cell, side);
    if (cells[cell] === 0) {
      left--;
      covered.add(cell);
      yield carve(grid, cell, opposite(side));
    } else if (watched && ++wandered % shownEvery === 0) {
      yield { verb: 'wander', cell, parent };
    }
  }
}

export const aldousBroder: MazeGenerator = {
  label: msg('maze.generator.aldousBroder', 'Aldous-Broder'),
  help: msg(
    'maze.generator.aldousBroderHelp',
    'One aimless walk: every maze is equally likely, but it is slow',
  ),
  build,
};
