// The rules of explore mode: placing the ends, editing the maze and undoing. Watching a solver or a
// generator changes no state, so that is in the presenter.

import type { Emit, Move } from '../../../engine/game.ts';
import { digest } from '../../../engine/hash.ts';
import { english, msg, type Text } from '../../../engine/messages.ts';
import type { ModeRules } from '../../../engine/modes.ts';
import { randomState, withRandom } from '../../../engine/random.ts';
import { farthestFrom } from '../fast-pathfinder/flood-fill.ts';
import { type GeneratorSettings, generate } from '../generators/generate.ts';
import { GENERATORS, type GeneratorId } from '../generators/index.ts';
import { encodeRows, withChangedCells } from '../grid/encoded-rows.ts';
import {
  type Cell,
  cellAt,
  EXITS,
  formatPoint,
  type Grid,
  isBlocked,
  isInside,
  NOWHERE,
  pointOf,
  setWall,
  sideOf,
  walledGrid,
} from '../grid/grid.ts';
import { unpack } from '../grid/packed.ts';
import { bytesAround, endAt, setGround, whyWallIsFixed } from './edit.ts';
import { parseExploreSetup } from './schemas.ts';
import { exploreSetup } from './setup.ts';
import {
  type CellBytes,
  ENDS,
  type End,
  type ExploreAction,
  type ExploreSetup,
  type ExploreState,
  type ExploreTypes,
  type ExploreView,
} from './types.ts';

type ActionOf<Type> = Extract<ExploreAction, { type: Type }>;

function replaceGrid(state: ExploreState, grid: Grid): void {
  Object.assign(state, { grid, rows: encodeRows(grid) });
  for (const end of ENDS) {
    const at = state[end];
    if (at && (!isInside(grid, at) || isBlocked(grid, cellAt(grid, at)))) state[end] = null;
  }
}

function build(state: ExploreState, recipe: GeneratorSettings): void {
  state.origin = { recipe, random: state.random };
  const grid = withRandom(state, (random) => generate(recipe, random));
  replaceGrid(state, grid);
}

function startExploring({ maze }: ExploreSetup, seed: string): ExploreState {
  const isFile = 'cells' in maze;
  const state: ExploreState = {
    mode: 'explore',
    grid: walledGrid(0, 0),
    rows: [],
    start: isFile ? maze.start : null,
    goal: isFile ? maze.goal : null,
    origin: null,
    history: [],
    random: randomState(seed),
  };
  if (isFile) replaceGrid(state, unpack(maze));
  else build(state, maze);
  return state;
}

/** Called just before a change. One that continues a stroke is undone together with it. */
function pushUndo(state: ExploreState, continues = false, cells: CellBytes = []): void {
  const last = state.history.at(-1);
  if (continues && last) last.cells.push(...cells);
  else state.history.push({ start: state.start, goal: state.goal, cells });
}

function encodeChangedRows(state: ExploreState, cells: CellBytes): void {
  const changed = cells.map(([cell]) => cell);
  state.rows = withChangedCells(state.rows, state.grid, changed);
}

function edit(state: ExploreState, action: ActionOf<'wall' | 'paint'>, change: () => void): void {
  const cells = bytesAround(state.grid, cellAt(state.grid, action));
  pushUndo(state, action.continues, cells);
  change();
  encodeChangedRows(state, cells);
}

function place(state: ExploreState, action: ActionOf<'place'>, emit: Emit): Text | undefined {
  const { end, x, y, continues } = action;
  const at = formatPoint(action);
  const standing = endAt(state, action);
  if (standing && standing !== end) {
    return msg(
      'maze.refusal.taken',
      '{end, select, start {The start already stands on {at}.} other {The goal already ' +
        'stands on {at}.}}',
      { end: standing, at },
    );
  }
  if (isBlocked(state.grid, cellAt(state.grid, action))) {
    return msg('maze.refusal.blocked', '{at} is blocked. Choose a free cell.', { at });
  }
  pushUndo(state, continues);
  state[end] = { x, y };
  emit('place', `The ${end} is placed on ${at}.`);
  return undefined;
}

function remove(state: ExploreState, end: End, emit: Emit): Text | undefined {
  if (!state[end]) {
    return msg(
      'maze.refusal.noEnd',
      '{end, select, start {There is no start to remove.} other {There is no goal to remove.}}',
      { end },
    );
  }
  pushUndo(state);
  state[end] = null;
  emit('remove', `The ${end} is removed.`);
  return undefined;
}

function randomStart(state: ExploreState): Cell {
  const { cells } = state.grid;
  const count = cells.reduce((sum, bits) => sum + Math.sign(bits & EXITS), 0);
  if (count === 0) return NOWHERE;
  let skipped = withRandom(state, (random) => random.below(count));
  return cells.findIndex((bits) => (bits & EXITS) > 0 && skipped-- === 0);
}

/** Keeps a lone end or else picks a start, and puts the other end as far from it as can be. */
function suggest(state: ExploreState, emit: Emit): Text | undefined {
  const { grid, start, goal } = state;
  const lone = start && goal ? null : (start ?? goal);
  const from = lone ? cellAt(grid, lone) : randomStart(state);
  if (from === NOWHERE)
    return msg('maze.refusal.noneJoined', 'No two cells of this maze are joined.');
  if (!(grid.cells[from] & EXITS)) {
    const at = formatPoint(pointOf(grid, from));
    return msg('maze.refusal.walledIn', '{at} is walled in.', { at });
  }
  pushUndo(state);
  const ends = [pointOf(grid, from), pointOf(grid, farthestFrom(grid, from))];
  [state.start, state.goal] = goal && !start ? ends.reverse() : ends;
  emit('place', `Suggested: start ${formatPoint(state.start)}, goal ${formatPoint(state.goal)}.`);
  return undefined;
}

function wall(state: ExploreState, action: ActionOf<'wall'>, emit: Emit): Text | undefined {
  const { grid } = state;
  const [cell, side] = [cellAt(grid, action), sideOf(action.side)];
  const refusal = whyWallIsFixed(grid, cell, side);
  if (refusal) return refusal;
  edit(state, action, () => setWall(grid, cell, side, action.stands));
  const done = action.stands ? 'drawn' : 'erased';
  emit('edit', `The wall ${action.side} from ${formatPoint(action)} is ${done}.`);
  return undefined;
}

function paint(state: ExploreState, action: ActionOf<'paint'>, emit: Emit): Text | undefined {
  const { grid } = state;
  const end = endAt(state, action);
  if (end && action.ground === 'block') {
    return msg(
      'maze.refusal.endInTheWay',
      '{end, select, start {The start stands on {at}.} other {The goal stands on {at}.}}',
      { end, at: formatPoint(action) },
    );
  }
  edit(state, action, () => setGround(grid, cellAt(grid, action), action.ground));
  emit('edit', `${formatPoint(action)} becomes ${action.ground}.`);
  return undefined;
}

function undo(state: ExploreState, emit: Emit): Text | undefined {
  const last = state.history.pop();
  if (!last) return msg('maze.refusal.nothingToUndo', 'There is nothing to undo.');
  for (const [cell, bits] of last.cells.toReversed()) state.grid.cells[cell] = bits;
  Object.assign(state, { start: last.start, goal: last.goal });
  if (last.maze) {
    state.origin = last.maze.origin;
    replaceGrid(state, last.maze.grid);
  } else encodeChangedRows(state, last.cells);
  emit('remove', 'The last change is undone.');
  return undefined;
}

function rebuild(state: ExploreState, generator: GeneratorId, emit: Emit): Text | undefined {
  const { grid, origin, start, goal, history } = state;
  if (!origin) return msg('maze.refusal.fromFile', 'This maze comes from a file.');
  // New mazes in a row are undone as one, and older changes are dropped, so one old maze is held.
  if (!history.at(-1)?.maze) state.history = [{ start, goal, cells: [], maze: { grid, origin } }];
  build(state, { ...origin.recipe, generator });
  emit('generate', `${english(GENERATORS[generator].label)} makes a new maze.`);
  return undefined;
}

function act(state: ExploreState, { action }: Move<ExploreAction>, emit: Emit): Text | undefined {
  const { grid } = state;
  if ('x' in action && !isInside(grid, action)) {
    const values = { at: formatPoint(action), width: grid.width, height: grid.height };
    return msg('maze.refusal.outside', '{at} is outside the {width} by {height} maze.', values);
  }
  switch (action.type) {
    case 'place':
      return place(state, action, emit);
    case 'remove':
      return remove(state, action.end, emit);
    case 'suggest':
      return suggest(state, emit);
    case 'wall':
      return wall(state, action, emit);
    case 'paint':
      return paint(state, action, emit);
    case 'undo':
      return undo(state, emit);
    case 'generate':
      return rebuild(state, action.generator, emit);
  }
}

function observe({ grid, rows, start, goal, origin, history }: ExploreState): ExploreView {
  const { width, height } = grid;
  return { mode: 'explore', width, height, rows, start, goal, origin, canUndo: history.length > 0 };
}

export const exploreRules: ModeRules<ExploreTypes> = {
  setup: exploreSetup,
  parseSetup: parseExploreSetup,
  seats: () => 1,
  start: startExploring,
  actionTypes: ['place', 'remove', 'suggest', 'wall', 'paint', 'undo', 'generate'],
  refuseOtherAction: () =>
    msg('maze.refusal.notRacing', 'Nobody walks in explore mode. Choose the race for that.'),
  act,
  waitingOn: ({ start, goal }) => (start && goal ? [] : [0]),
  observe,
  isOver: () => false,
  result: () => ({ won: false, score: 0 }),
  fingerprint: ({ rows, start, goal }) => ({
    maze: digest(rows.join('\n')),
    start,
    goal,
    runners: [],
  }),
};
