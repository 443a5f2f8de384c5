import type { Point } from '../../engine/direction.ts';
import type { Emit } from '../../engine/game.ts';
import { Random, type RandomState, withRandom } from '../../engine/random.ts';
import type { End, ExploreAction } from './actions.ts';
import { type Chart, chartOf } from './chart.ts';
import { generate } from './generate.ts';
import { cellAt, EXITS, type Grid, isBlocked, isInside, placeName, pointOf } from './grid.ts';
import type { ExploreSetup } from './setup.ts';
import { farthestFrom } from './shortest.ts';

export interface ExploreState {
  mode: 'explore';
  grid: Grid;
  chart: Chart;
  start: Point | null;
  goal: Point | null;
  random: RandomState;
}

export interface ExploreView {
  mode: 'explore';
  width: number;
  height: number;
  rows: Chart;
  start: Point | null;
  goal: Point | null;
}

export function startExploring(setup: ExploreSetup, seed: string): ExploreState {
  const random = new Random(seed);
  const grid = generate(setup.maze, random);
  const chart = chartOf(grid);
  return { mode: 'explore', grid, chart, start: null, goal: null, random: random.save() };
}

function place(state: ExploreState, end: End, at: Point, emit: Emit): string | undefined {
  const { grid } = state;
  const name = placeName(at);
  if (!isInside(grid, at)) return `${name} is outside the ${grid.width} by ${grid.height} maze.`;
  if (isBlocked(grid, cellAt(grid, at))) return `${name} is blocked. Choose a free cell.`;
  const otherEnd = end === 'start' ? 'goal' : 'start';
  const other = state[otherEnd];
  if (other?.x === at.x && other.y === at.y) return `The ${otherEnd} already stands on ${name}.`;
  state[end] = at;
  emit('place', `The ${end} is placed on ${name}.`);
  return undefined;
}

function remove(state: ExploreState, end: End, emit: Emit): string | undefined {
  if (!state[end]) return `There is no ${end} to remove.`;
  state[end] = null;
  emit('remove', `The ${end} is removed.`);
  return undefined;
}

/** A random start, and the farthest cell that can be reached from it. */
function suggest(state: ExploreState, emit: Emit): string | undefined {
  const { grid } = state;
  const candidates = [...grid.cells.keys()].filter((cell) => grid.cells[cell] & EXITS);
  if (candidates.length === 0) return 'No two cells of this maze are joined.';
  const start = withRandom(state, (random) => random.pick(candidates));
  state.start = pointOf(grid, start);
  state.goal = pointOf(grid, farthestFrom(grid, start));
  emit('place', `Suggested: start ${placeName(state.start)}, goal ${placeName(state.goal)}.`);
  return undefined;
}

export function explore(
  state: ExploreState,
  action: ExploreAction,
  emit: Emit,
): string | undefined {
  switch (action.type) {
    case 'place':
      return place(state, action.end, { x: action.x, y: action.y }, emit);
    case 'remove':
      return remove(state, action.end, emit);
    case 'suggest':
      return suggest(state, emit);
  }
}

export function observeExploring({ grid, chart, start, goal }: ExploreState): ExploreView {
  return { mode: 'explore', width: grid.width, height: grid.height, rows: chart, start, goal };
}
