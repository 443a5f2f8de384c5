import { msg } from '../../../engine/messages.ts';
import type { Random } from '../../../engine/random.ts';
import { type Cell, type Grid, LEFT, UP } from '../grid/grid.ts';
import { type BuildSteps, carve, type MazeGenerator } from './generator.ts';
import { UnionFind } from './union-find.ts';

const NO_COLUMN = -1;

/** Joins neighbours at random, or in the last row all that are still apart. */
function* joinAcross(grid: Grid, random: Random, row: Cell, sets: UnionFind): BuildSteps {
  const isLast = row + grid.width === grid.cells.length;
  for (let x = 1; x < grid.width; x++) {
    if ((isLast || random.below(2)) && sets.join(x - 1, x)) yield carve(grid, row + x, LEFT);
  }
}

/** Every set goes on into this row at least once, or it would be cut off. */
function* joinDown(
  grid: Grid,
  random: Random,
  row: Cell,
  above: UnionFind,
  sets: UnionFind,
): BuildSteps {
  const { width } = grid;
  const columnsLeft = new Int32Array(width);
  const wayDown = new Int32Array(width).fill(NO_COLUMN);
  for (let x = 0; x < width; x++) columnsLeft[above.rootOf(x)]++;
  for (let x = 0; x < width; x++) {
    const root = above.rootOf(x);
    const isFirst = wayDown[root] === NO_COLUMN;
    const odds = isFirst ? Math.min(3, columnsLeft[root]--) : 3;
    if (random.below(odds) > 0) continue;
    if (isFirst) wayDown[root] = x;
    else sets.join(wayDown[root], x);
    yield carve(grid, row + x, UP);
  }
}

function* build(grid: Grid, random: Random): BuildSteps {
  let above: UnionFind | undefined;
  for (let row = 0; row < grid.cells.length; row += grid.width) {
    const sets = new UnionFind(grid.width);
    if (above) yield* joinDown(grid, random, row, above, sets);
    yield* joinAcross(grid, random, row, sets);
    above = sets;
  }
}

export const eller: MazeGenerator = {
  label: msg('maze.generator.eller', 'Eller'),
  help: msg('maze.generator.ellerHelp', 'Finishes one row at a time, and remembers only that row'),
  build,
};
