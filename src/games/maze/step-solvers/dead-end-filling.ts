import { msg } from '../../../engine/messages.ts';
import { type Cell, isBlocked, NOWHERE, neighboursOf } from '../grid/grid.ts';
import { BreadthFirstSearch } from './breadth-first.ts';
import type { Problem, Solver, SolverSteps } from './solver.ts';

function* solve({ grid, start, goal }: Problem): SolverSteps {
  const filled = new Uint8Array(grid.cells.length);
  const waysOn = (cell: Cell): Cell[] => neighboursOf(grid, cell).filter((next) => !filled[next]);

  for (let first = 0; first < filled.length; first++) {
    if (filled[first] || isBlocked(grid, first)) continue;
    for (let cell = first; cell !== NOWHERE && cell !== start && cell !== goal; ) {
      const [parent = NOWHERE, another] = waysOn(cell);
      if (another !== undefined) break;
      filled[cell] = 1;
      yield { verb: 'fill', cell, parent, length: 0 };
      cell = parent;
    }
  }
  // Loops have no dead end, so what is left may still hold more than one way.
  return yield* new BreadthFirstSearch(grid, start, filled).searchFor(goal);
}

export const deadEndFilling: Solver = {
  id: 'dead-end-filling',
  label: msg('maze.solver.deadEndFilling', 'Dead-end filling'),
  help: msg('maze.solver.deadEndFillingHelp', 'Fills every dead end, then floods what is left'),
  container: 'queue',
  guarantee: 'fewest-moves',
  solve,
};
