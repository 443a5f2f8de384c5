import { type Cell, NOWHERE } from '../../grid/grid.ts';
import { Mark } from '../../grid/overlay.ts';
import type { SideList } from '../scene.ts';
import type { SolverRun } from './search-result.ts';
import { CONTAINERS, headOf, nameOf } from './solver-narration.ts';

const LISTED_CELLS = 10;
/** How far back the list looks for cells that still wait. */
const LISTED_STEPS = 2000;

function topOfStack(search: SolverRun, count: number): Cell[] {
  const cells: Cell[] = [];
  for (let cell = headOf(search); cell !== NOWHERE && cells.length < count; ) {
    cells.push(cell);
    cell = search.overlay.parents[cell];
  }
  return cells;
}

function newestWaiting(search: SolverRun, count: number): Cell[] {
  const cells = new Set<Cell>();
  const oldest = Math.max(0, search.position - LISTED_STEPS);
  for (let index = search.position - 1; index >= oldest && cells.size < count; index--) {
    const { cell } = search.stepAt(index);
    if (search.overlay.marks[cell] === Mark.frontier) cells.add(cell);
  }
  return [...cells];
}

export function listWaitingCells(search: SolverRun): SideList {
  const { stored, solver } = search;
  const { title, mark } = CONTAINERS[solver.container];
  const newest = mark === Mark.path ? topOfStack : newestWaiting;
  const lines = newest(search, Math.min(stored, LISTED_CELLS)).map(
    (cell, index) =>
      `${String(stored - index).padStart(String(stored).length)}  ${nameOf(search, cell)}`,
  );
  return { title, lines };
}
