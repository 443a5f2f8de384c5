// A search in words, for a student: what the last step did, the figures so far and the result. Only
// the step on the screen is put into words.
import { DIRECTIONS } from '../../../../engine/geometry.ts';
import { plural } from '../../../../engine/text.ts';
import type { Notice, StatusItem } from '../../../../ui/presenter.ts';
import { type Cell, formatPoint, NOWHERE, pointOf, sideTowards } from '../../grid/grid.ts';
import { Mark } from '../../grid/overlay.ts';
import type { Solver, SolverStep } from '../../step-solvers/solver.ts';
import type { LegendEntry } from '../scene.ts';
import type { SearchResult, SolverRun } from './search-result.ts';

export const CONTAINERS = {
  stack: { title: 'Stack', size: 'Depth', mark: Mark.path, done: 'Abandoned', leaps: false },
  trail: { title: 'Trail', size: 'Trail', mark: Mark.path, done: 'Abandoned', leaps: false },
  queue: { title: 'Queue', size: 'Frontier', mark: Mark.frontier, done: 'Visited', leaps: true },
  heap: { title: 'Frontier', size: 'Frontier', mark: Mark.frontier, done: 'Visited', leaps: true },
} as const;

export const GUARANTEES: Readonly<Record<Solver['guarantee'], string>> = {
  cheapest: 'always shortest',
  'fewest-moves': 'shortest if no mud',
  none: 'not always shortest',
};

export function nameOf(search: SolverRun, cell: Cell): string {
  return formatPoint(pointOf(search.problem.grid, cell));
}

function describe(search: SolverRun, { verb, cell, parent, length }: SolverStep): string {
  const here = nameOf(search, cell);
  const way = DIRECTIONS[sideTowards(search.problem.grid, parent, cell)];
  const from = nameOf(search, parent);
  const isFirst = parent === NOWHERE;
  const arrival = isFirst
    ? `${here}, the ${cell === search.problem.start ? 'start' : 'goal'}.`
    : `${here}: going ${way} from ${from}.`;
  const sentences: Record<SolverStep['verb'], string> = {
    push: `Push ${arrival}`,
    pop: `Pop ${here}: no new way on${isFirst ? '' : `, so back to ${from}`}.`,
    enqueue: `Queue ${arrival}`,
    dequeue: `Visit ${here}, which has waited longest.`,
    offer: `Add ${here} to the frontier, at length ${length}.`,
    take: `Visit ${here}, the best of the frontier.`,
    scan: `Scan ${way} through ${here} for a place to turn.`,
    follow: `Follow the wall to ${arrival}`,
    unwind: `Drop ${here} from the trail: the wall has led back.`,
    fill: `Fill ${here}, a dead end.`,
  };
  return sentences[verb];
}

function noPath({ reachable }: SearchResult): Notice {
  const area = plural(reachable, 'cell');
  return { text: `No path: the start reaches ${area}, and not the goal.`, colour: 'bad' };
}

/** The last step in words, or the result. */
export function narrate(search: SolverRun): Notice {
  const { solver, lastStep, result, comparer } = search;
  if (!result) {
    return {
      text: lastStep
        ? describe(search, lastStep)
        : `${solver.help}: ${GUARANTEES[solver.guarantee]}.`,
    };
  }
  const { found, shortest } = result;
  if (shortest === undefined) return noPath(result);
  if (found === undefined) {
    return { text: `It came full circle and missed a path of length ${shortest}.`, colour: 'bad' };
  }
  const length = comparer.hasMud ? `length ${found}` : plural(found, 'move');
  const rank = found === shortest ? ': none is shorter' : `, but the shortest has ${shortest}`;
  return { text: `Found a path of ${length}${rank}.`, colour: 'good' };
}

/** How searches that run side by side stand. */
export function compare(searches: SolverRun[]): Notice {
  const result = searches.find((search) => search.result)?.result;
  if (!result) return { text: 'Each solver takes one step at a time, on the same maze.' };
  if (result.shortest === undefined) return noPath(result);
  const [first] = searches
    .filter((search) => search.result?.found !== undefined)
    .sort((one, other) => one.position - other.position);
  const lead = first
    ? `${first.solver.label} arrived first, in ${plural(first.position, 'step')}. `
    : '';
  return { text: `${lead}Shortest length: ${result.shortest}.`, colour: 'good' };
}

export function factsOf(search: SolverRun): StatusItem[] {
  const { solver, result, stored } = search;
  const length = result ? (result.found ?? 'none') : (search.lastStep?.length ?? 0);
  return [
    { label: CONTAINERS[solver.container].size, value: String(stored), colour: 'cyan' },
    { label: 'Visited', value: String(search.reached - search.count(Mark.frontier)) },
    { label: 'Length', value: String(length) },
  ];
}

export function legendOf({ solver, result }: SolverRun): LegendEntry[] {
  const { title, mark, done } = CONTAINERS[solver.container];
  const finishedWith: LegendEntry = { mark: Mark.visited, label: done };
  if (!result) return [{ mark, label: title }, finishedWith];
  const { found, shortest } = result;
  if (shortest === undefined) return [{ mark: Mark.frontier, label: 'Reachable' }];
  const legend: LegendEntry[] = [{ mark: Mark.shortest, label: `Shortest: ${shortest}` }];
  if (found && found > shortest) legend.push({ mark: Mark.path, label: 'Path found' });
  if (mark === Mark.frontier) legend.push({ mark, label: title });
  return [...legend, finishedWith];
}

/** The cell that the search is working from. */
export function headOf({ lastStep }: SolverRun): Cell {
  if (!lastStep) return NOWHERE;
  const { verb, cell, parent } = lastStep;
  return ['pop', 'unwind', 'enqueue', 'offer'].includes(verb) ? parent : cell;
}
