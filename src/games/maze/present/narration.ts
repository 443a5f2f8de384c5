import { plural } from '../../../engine/text.ts';
import type { Message } from '../../../ui/presenter.ts';
import { type Cell, directionBetween, NOWHERE, placeName, pointOf } from '../grid.ts';
import { Mark } from '../layer.ts';
import type { LegendEntry, Listing } from '../scene.ts';
import type { Search } from '../solvers/search.ts';
import type { Step } from '../solvers/solver.ts';

const LISTED_CELLS = 10;

export const STORE_WORDS = {
  stack: { title: 'Stack', size: 'Depth', mark: Mark.path, done: 'Abandoned' },
  queue: { title: 'Queue', size: 'Queue', mark: Mark.frontier, done: 'Visited' },
} as const;

function nameOf(search: Search, cell: Cell): string {
  return placeName(pointOf(search.problem.grid, cell));
}

function describe(search: Search, { verb, cell, parent }: Step): string {
  const here = nameOf(search, cell);
  const isStart = parent === NOWHERE;
  const way = directionBetween(search.problem.grid, parent, cell);
  const from = nameOf(search, parent);
  switch (verb) {
    case 'push':
      return isStart ? `Push ${here}, the start.` : `Push ${here}: going ${way} from ${from}.`;
    case 'pop':
      return `Pop ${here}: no new way on${isStart ? '' : `, so back to ${from}`}.`;
    case 'enqueue':
      return isStart ? `Queue ${here}, the start.` : `Queue ${here}: one ${way} from ${from}.`;
    case 'dequeue':
      return `Visit ${here}, which has waited longest.`;
  }
}

/** The last step in words, or the result. `shortest` is in moves. */
export function narrate(search: Search, shortest: number): Message {
  const { outcome, lastStep } = search;
  if (!outcome) {
    const { label, help } = search.solver;
    return { text: lastStep ? describe(search, lastStep) : `${label}: ${help.toLowerCase()}.` };
  }
  if (!outcome.path) {
    const area = plural(search.reached, 'cell');
    return { text: `No path: the start reaches ${area}, and not the goal.`, colour: 'bad' };
  }
  const moves = outcome.path.length - 1;
  const verdict = moves === shortest ? 'none is shorter' : `the shortest has ${shortest}`;
  return { text: `Found a path of ${plural(moves, 'move')}: ${verdict}.`, colour: 'good' };
}

export function legendOf(search: Search, shortest: number): LegendEntry[] {
  const { title, mark, done } = STORE_WORDS[search.solver.store];
  const { outcome } = search;
  const finishedWith: LegendEntry = { mark: Mark.visited, label: done };
  if (!outcome) return [{ mark, label: title }, finishedWith];
  if (!outcome.path) return [{ mark: Mark.frontier, label: 'Reachable' }];
  const moves = outcome.path.length - 1;
  const legend: LegendEntry[] = [{ mark: Mark.shortest, label: `Shortest: ${shortest}` }];
  if (moves > shortest) legend.push({ mark: Mark.path, label: `Found: ${moves}` });
  if (mark === Mark.frontier) legend.push({ mark, label: title });
  return [...legend, finishedWith];
}

/** The cell that the search is working from. */
export function headOf({ lastStep }: Search): Cell {
  if (!lastStep) return NOWHERE;
  return lastStep.verb === 'push' || lastStep.verb === 'dequeue' ? lastStep.cell : lastStep.parent;
}

function topOfStack(search: Search, count: number): Cell[] {
  const cells: Cell[] = [];
  for (let cell = headOf(search); cells.length < count; cell = search.layer.parents[cell]) {
    cells.push(cell);
  }
  return cells;
}

function endOfQueue(search: Search, count: number): Cell[] {
  const cells: Cell[] = [];
  for (let index = search.position - 1; cells.length < count; index--) {
    const step = search.stepAt(index);
    if (step?.verb === 'enqueue') cells.push(step.cell);
  }
  return cells;
}

export function listingOf(search: Search): Listing {
  const { stored, solver } = search;
  const newest = solver.store === 'stack' ? topOfStack : endOfQueue;
  const lines = newest(search, Math.min(stored, LISTED_CELLS)).map(
    (cell, index) =>
      `${String(stored - index).padStart(String(stored).length)}  ${nameOf(search, cell)}`,
  );
  return { title: STORE_WORDS[solver.store].title, lines };
}
