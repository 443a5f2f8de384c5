import { msg } from '../../../engine/messages.ts';
import type { Random } from '../../../engine/random.ts';
import { type Grid, NOWHERE, neighbour, opposite } from '../grid/grid.ts';
import { type BuildSteps, carve, type MazeGenerator, sidePicker } from './generator.ts';

const [OUTSIDE, INSIDE] = [0, 1];

// Starting in the corner means that the first cell outside the maze always borders it, so each
// hunt carries on where the last one stopped, and all of them together are one pass.
function* build(grid: Grid, random: Random, watched: boolean): BuildSteps {
  const states = new Uint8Array(grid.cells.length);
  const pickSide = sidePicker(grid, random, states);
  for (let hunted = 0; hunted < states.length; hunted++) {
    if (watched) yield { verb: 'hunt', cell: hunted, parent: NOWHERE };
    if (states[hunted] === INSIDE) continue;
    let cell = hunted;
    states[cell] = INSIDE;
    const way = pickSide(cell, INSIDE);
    yield way === undefined ? { verb: 'carve', cell, parent: NOWHERE } : carve(grid, cell, way);
    for (let side = pickSide(cell, OUTSIDE); side !== undefined; side = pickSide(cell, OUTSIDE)) {
      cell = neighbour(grid, cell, side);
      states[cell] = INSIDE;
      yield carve(grid, cell, opposite(side));
    }
  }
}

export const huntAndKill: MazeGenerator = {
  label: msg('maze.generator.huntAndKill', 'Hunt and kill'),
  help: msg(
    'maze.generator.huntAndKillHelp',
    'Digs until it is stuck, then looks for an unvisited cell',
  ),
  build,
};
