import { msg } from '../../../engine/messages.ts';
import type { Random } from '../../../engine/random.ts';
import { type Grid, NOWHERE, neighbour, opposite } from '../grid/grid.ts';
import { type BuildSteps, carve, type MazeGenerator, sidePicker } from './generator.ts';

const [OUTSIDE, INSIDE] = [0, 1];

function* build(grid: Grid, random: Random, watched: boolean): BuildSteps {
  const states = new Uint8Array(grid.cells.length);
  // The way back from each cell serves as the stack, at a byte a cell.
  const wayBack = new Uint8Array(grid.cells.length);
  const pickSide = sidePicker(grid, random, states);
  const root = random.below(states.length);
  states[root] = INSIDE;
  yield { verb: 'dig', cell: root, parent: NOWHERE };

  for (let cell = root; cell !== NOWHERE; ) {
    const side = pickSide(cell, OUTSIDE);
    if (side === undefined) {
      const parent = cell === root ? NOWHERE : neighbour(grid, cell, wayBack[cell]);
      if (watched) yield { verb: 'retreat', cell, parent };
      cell = parent;
    } else {
      cell = neighbour(grid, cell, side);
      states[cell] = INSIDE;
      wayBack[cell] = opposite(side);
      yield carve(grid, cell, wayBack[cell], 'dig');
    }
  }
}

export const backtracker: MazeGenerator = {
  label: msg('maze.generator.backtracker', 'Backtracker'),
  help: msg(
    'maze.generator.backtrackerHelp',
    'Digs on until it is stuck, then backs up: long, winding corridors',
  ),
  build,
};
