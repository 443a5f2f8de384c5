import { msg } from '../../../engine/messages.ts';
import type { Random } from '../../../engine/random.ts';
import { type Grid, hasNeighbour, NOWHERE, neighbour, SIDES } from '../grid/grid.ts';
import { type BuildSteps, carve, type MazeGenerator, sidePicker } from './generator.ts';

const [OUTSIDE, INSIDE, BORDERING] = [0, 1, 2];

function* build(grid: Grid, random: Random, watched: boolean): BuildSteps {
  const states = new Uint8Array(grid.cells.length);
  const pickSide = sidePicker(grid, random, states);
  const frontier = [random.below(states.length)];

  while (frontier.length > 0) {
    const index = random.below(frontier.length);
    const cell = frontier[index];
    frontier[index] = frontier[frontier.length - 1];
    frontier.pop();
    states[cell] = INSIDE;
    const way = pickSide(cell, INSIDE);
    yield way === undefined ? { verb: 'carve', cell, parent: NOWHERE } : carve(grid, cell, way);
    for (let side = 0; side < SIDES.length; side++) {
      const next = neighbour(grid, cell, side);
      if (!hasNeighbour(grid, cell, side) || states[next] !== OUTSIDE) continue;
      states[next] = BORDERING;
      frontier.push(next);
      if (watched) yield { verb: 'border', cell: next, parent: NOWHERE };
    }
  }
}

export const prim: MazeGenerator = {
  label: msg('maze.generator.prim', 'Prim'),
  help: msg('maze.generator.primHelp', 'Grows outwards from one cell: many short dead ends'),
  build,
};
