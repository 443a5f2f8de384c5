import { msg } from '../../../engine/messages.ts';
import type { Random } from '../../../engine/random.ts';
import { type Cell, type Grid, NOWHERE, neighbour } from '../grid/grid.ts';
import { type BuildSteps, carve, type MazeGenerator } from './generator.ts';
import { RandomWalk } from './random-walk.ts';

const [OUTSIDE, INSIDE, WALKED] = [0, 1, 2];

/** The walk of `build`, which shows each loop being erased. */
function* walkInSteps(from: Cell, states: Uint8Array, leave: (cell: Cell) => Cell): BuildSteps {
  const trail: Cell[] = [];
  for (let cell = from; states[cell] !== INSIDE; cell = leave(cell)) {
    if (states[cell] === OUTSIDE) {
      yield { verb: 'walk', cell, parent: trail.at(-1) ?? NOWHERE };
      states[cell] = WALKED;
      trail.push(cell);
    }
    for (let last = trail.length - 1; trail[last] !== cell; last--) {
      yield { verb: 'erase', cell: trail[last], parent: trail[last - 1] };
      states[trail[last]] = OUTSIDE;
      trail.pop();
    }
  }
}

function* build(grid: Grid, random: Random, watched: boolean): BuildSteps {
  const states = new Uint8Array(grid.cells.length);
  const wayOut = new Uint8Array(grid.cells.length);
  const walker = new RandomWalk(grid, random);
  const leave = (cell: Cell): Cell => {
    wayOut[cell] = walker.sideFrom(cell);
    return neighbour(grid, cell, wayOut[cell]);
  };

  // Remembering only the last way out of each cell is what erases the loops.
  function walk(from: Cell): void {
    for (let cell = from; states[cell] !== INSIDE; ) cell = leave(cell);
  }

  // Any root is fair, and walks find the middle soonest.
  const root = (grid.height >> 1) * grid.width + (grid.width >> 1);
  states[root] = INSIDE;
  yield { verb: 'carve', cell: root, parent: NOWHERE };
  for (let first = 0; first < states.length; first++) {
    if (watched) yield* walkInSteps(first, states, leave);
    else walk(first);
    for (let cell = first; states[cell] !== INSIDE; cell = neighbour(grid, cell, wayOut[cell])) {
      states[cell] = INSIDE;
      yield carve(grid, cell, wayOut[cell]);
    }
  }
}

export const wilson: MazeGenerator = {
  label: msg('maze.generator.wilson', 'Wilson'),
  help: msg(
    'maze.generator.wilsonHelp',
    'Random walks with their loops erased: every maze is equally likely',
  ),
  build,
};
