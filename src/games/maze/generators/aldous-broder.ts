import type { Random } from '../../../engine/random.ts';
import { type Grid, NOWHERE, neighbour, opposite } from '../grid.ts';
import { type BuildSteps, carve, type MazeGenerator, randomWalker } from './generator.ts';

// A walk needs about n log² n steps to cover n cells, which makes this the slowest generator.
function* build(grid: Grid, random: Random, watched: boolean): BuildSteps {
  const { cells } = grid;
  const nextSide = randomWalker(grid, random);
  let cell = random.below(cells.length);
  yield { verb: 'carve', cell, parent: NOWHERE };
  for (let left = cells.length - 1; left > 0; ) {
    const parent = cell;
    const side = nextSide(cell);
    cell = neighbour(grid, cell, side);
    if (cells[cell] === 0) {
      left--;
      yield carve(grid, cell, opposite(side));
    } else if (watched) {
      yield { verb: 'wander', cell, parent };
    }
  }
}

export const aldousBroder: MazeGenerator = {
  label: 'Aldous-Broder',
  help: 'One aimless walk: every maze is equally likely, but it is slow',
  build,
};
