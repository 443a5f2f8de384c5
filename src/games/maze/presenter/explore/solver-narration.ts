// A search in words, for a student: what the last step did, the figures so far and the result. Only
// the step on the screen is put into words.

import { DIRECTIONS } from '../../../../engine/geometry.ts';
import { msg, numberText, type Text } from '../../../../engine/messages.ts';
import { t, translate } from '../../../../ui/language.ts';
import type { Notice, StatusItem } from '../../../../ui/presenter.ts';
import { type Cell, formatPoint, NOWHERE, pointOf, sideTowards } from '../../grid/grid.ts';
import { Mark } from '../../grid/overlay.ts';
import { DIRECTION_NAMES, LABELS, shortestLabel } from '../../rules/labels.ts';
import type { End } from '../../rules/types.ts';
import { GUARANTEES, type SolverStep, type SolverVerb } from '../../step-solvers/solver.ts';
import type { LegendEntry } from '../scene.ts';
import type { SearchResult, SolverRun } from './search-result.ts';

const DEPTH = msg('maze.label.depth', 'Depth');
const TRAIL = msg('maze.label.trail', 'Trail');
const QUEUE = msg('maze.label.queue', 'Queue');
const VISITED = msg('maze.label.visited', 'Visited');
const ALONG_A_PATH = { mark: Mark.path, done: msg('maze.label.abandoned', 'Abandoned') };
const AS_A_FRONTIER = { size: LABELS.frontier, mark: Mark.frontier, done: VISITED };

/** How the cells that wait in each container, and those that are done with, are shown. */
export const CONTAINERS = {
  stack: { title: LABELS.stack, size: DEPTH, ...ALONG_A_PATH },
  trail: { title: TRAIL, size: TRAIL, ...ALONG_A_PATH },
  queue: { title: QUEUE, ...AS_A_FRONTIER },
  heap: { title: LABELS.frontier, ...AS_A_FRONTIER },
};

/** `end` says which end the cell is, if the search begins there. */
type StepValues = { here: string; from: string; way: Text; length: number; end: End | 'none' };

const SENTENCES: Readonly<Record<SolverVerb, (values: StepValues) => Text>> = {
  push: (values) =>
    msg(
      'maze.search.push',
      '{end, select, start {Push {here}, the start.} goal {Push {here}, the goal.} other ' +
        '{Push {here}: going {way} from {from}.}}',
      values,
    ),
  enqueue: (values) =>
    msg(
      'maze.search.enqueue',
      '{end, select, start {Queue {here}, the start.} goal {Queue {here}, the goal.} other ' +
        '{Queue {here}: going {way} from {from}.}}',
      values,
    ),
  follow: (values) =>
    msg(
      'maze.search.follow',
      '{end, select, start {Follow the wall to {here}, the start.} goal {Follow the wall to ' +
        '{here}, the goal.} other {Follow the wall to {here}: going {way} from {from}.}}',
      values,
    ),
  pop: (values) =>
    msg(
      'maze.search.pop',
      '{end, select, none {Pop {here}: no new way on, so back to {from}.} other {Pop ' +
        '{here}: no new way on.}}',
      values,
    ),
  dequeue: (values) =>
    msg('maze.search.dequeue', 'Visit {here}, which has waited longest.', values),
  offer: (values) =>
    msg('maze.search.offer', 'Add {here} to the frontier, at length {length}.', values),
  take: (values) => msg('maze.search.take', 'Visit {here}, the best of the frontier.', values),
  scan: (values) =>
    msg('maze.search.scan', 'Scan {way} through {here} for a place to turn.', values),
  unwind: (values) =>
    msg('maze.search.unwind', 'Drop {here} from the trail: the wall has led back.', values),
  fill: (values) => msg('maze.search.fill', 'Fill {here}, a dead end.', values),
};

export function nameOf(search: SolverRun, cell: Cell): string {
  return formatPoint(pointOf(search.problem.grid, cell));
}

function describeStep(search: SolverRun, { verb, cell, parent, length }: SolverStep): Text {
  const { grid, start } = search.problem;
  const [here, from] = [nameOf(search, cell), nameOf(search, parent)];
  const way = DIRECTION_NAMES[DIRECTIONS[sideTowards(grid, parent, cell)]];
  const end = cell === start ? 'start' : 'goal';
  return SENTENCES[verb]({ here, from, way, length, end: parent === NOWHERE ? end : 'none' });
}

function describePath(found: number, shortest: number, hasMud: boolean): string {
  const values = { found, shortest, hasMud };
  return found === shortest
    ? t(
        'maze.search.foundShortest',
        '{hasMud, select, true {Found a path of length {found}} other {Found a path of ' +
          '{found, plural, one {# move} other {# moves}}}}: none is shorter.',
        values,
      )
    : t(
        'maze.search.foundLonger',
        '{hasMud, select, true {Found a path of length {found}} other {Found a path of ' +
          '{found, plural, one {# move} other {# moves}}}}, but the shortest has {shortest}.',
        values,
      );
}

function noPath({ reachable }: SearchResult): Notice {
  const text = t(
    'maze.search.noPath',
    'No path: the start reaches {reachable, plural, one {# cell} other {# cells}}, and ' +
      'not the goal.',
    { reachable },
  );
  return { text, colour: 'bad' };
}

/** The last step in words, or the result. */
export function narrate(search: SolverRun): Notice {
  const { solver, lastStep, result, comparer } = search;
  if (!lastStep) {
    const values = { help: solver.help, guarantee: GUARANTEES[solver.guarantee] };
    return { text: t('maze.search.intro', '{help}: {guarantee}.', values) };
  }
  if (!result) return { text: translate(describeStep(search, lastStep)) };
  const { found, shortest } = result;
  if (shortest === undefined) return noPath(result);
  if (found !== undefined) {
    return { text: describePath(found, shortest, comparer.hasMud), colour: 'good' };
  }
  const text = t(
    'maze.search.missed',
    'It went round in a circle and missed a path of length {shortest}.',
    { shortest },
  );
  return { text, colour: 'bad' };
}

/** How searches that run side by side stand. */
export function compare(searches: SolverRun[]): Notice {
  const result = searches.find((search) => search.result)?.result;
  if (!result) {
    return {
      text: t('maze.compare.running', 'Each solver takes one step at a time, on the same maze.'),
    };
  }
  const { shortest } = result;
  if (shortest === undefined) return noPath(result);
  const [first] = searches
    .filter((search) => search.result?.found !== undefined)
    .sort((one, other) => one.position - other.position);
  const text = first
    ? t(
        'maze.compare.first',
        '{solver} arrived first, in {steps, plural, one {# step} other {# steps}}. Shortest ' +
          'length: {shortest}.',
        { solver: first.solver.label, steps: first.position, shortest },
      )
    : t('maze.compare.nobody', 'Shortest length: {shortest}.', { shortest });
  return { text, colour: 'good' };
}

export function factsOf(search: SolverRun): StatusItem[] {
  const { solver, result, stored } = search;
  const length = result ? result.found : (search.lastStep?.length ?? 0);
  return [
    { label: translate(CONTAINERS[solver.container].size), value: String(stored), colour: 'cyan' },
    { label: translate(VISITED), value: String(search.reached - search.count(Mark.frontier)) },
    {
      label: t('maze.status.length', 'Length'),
      value: translate(length === undefined ? LABELS.none : numberText(length)),
    },
  ];
}

export function legendOf({ solver, result }: SolverRun): LegendEntry[] {
  const { title, mark, done } = CONTAINERS[solver.container];
  const finishedWith: LegendEntry = { mark: Mark.visited, label: done };
  if (!result) return [{ mark, label: title }, finishedWith];
  const { found, shortest } = result;
  if (shortest === undefined)
    return [{ mark: Mark.frontier, label: msg('maze.legend.reachable', 'Reachable') }];
  const legend: LegendEntry[] = [{ mark: Mark.shortest, label: shortestLabel(shortest) }];
  if (found && found > shortest)
    legend.push({ mark: Mark.path, label: msg('maze.legend.pathFound', 'Path found') });
  if (mark === Mark.frontier) legend.push({ mark, label: title });
  return [...legend, finishedWith];
}

/** The cell that the search is working from. */
export function headOf({ lastStep }: SolverRun): Cell {
  if (!lastStep) return NOWHERE;
  const { verb, cell, parent } = lastStep;
  return ['pop', 'unwind', 'enqueue', 'offer'].includes(verb) ? parent : cell;
}
