import type { Emit } from '../../../engine/game.ts';
import type { Point } from '../../../engine/geometry.ts';
import { type RandomState, randomState, withRandom } from '../../../engine/random.ts';
import { farthestFrom } from '../fast-pathfinder/flood-fill.ts';
import { type GeneratorSettings, generate } from '../generators/generate.ts';
import { GENERATORS } from '../generators/index.ts';
import { type EncodedRows, encodeRows, withChangedCells } from '../grid/encoded-rows.ts';
import {
  type Cell,
  cellAt,
  EXITS,
  formatPoint,
  type Grid,
  isBlocked,
  isInside,
  isSamePoint,
  NOWHERE,
  pointOf,
  sideOf,
  walledGrid,
} from '../grid/grid.ts';
import { type PackedMaze, unpack } from '../grid/packed.ts';
import { bytesAround, type CellBytes, setGround, setWall, whyWallIsFixed } from './edit.ts';
import { ENDS, type End, type ExploreAction } from './schemas.ts';
import type { ExploreSetup } from './setup.ts';

/** All that it takes to watch the maze being made again. */
export interface MazeOrigin {
  recipe: GeneratorSettings;
  random: RandomState;
}

/** What one change replaced, which is enough to take it back. */
interface Undo {
  start: Point | null;
  goal: Point | null;
  /** Oldest first. */
  cells: CellBytes;
  /** If a generator replaced it all. */
  maze?: { grid: Grid; origin: MazeOrigin };
}

export interface ExploreState {
  mode: 'explore';
  grid: Grid;
  rows: EncodedRows;
  start: Point | null;
  goal: Point | null;
  /** Null for a maze from a file. */
  origin: MazeOrigin | null;
  history: Undo[];
  random: RandomState;
}

export interface ExploreView {
  mode: 'explore';
  width: number;
  height: number;
  rows: EncodedRows;
  start: Point | null;
  goal: Point | null;
  origin: MazeOrigin | null;
  canUndo: boolean;
}

type ActionOf<Type> = Extract<ExploreAction, { type: Type }>;

function whyNotFree(grid: Grid, at: Point): string | undefined {
  return isBlocked(grid, cellAt(grid, at))
    ? `${formatPoint(at)} is blocked. Choose a free cell.`
    : undefined;
}

function replaceGrid(state: ExploreState, grid: Grid): void {
  Object.assign(state, { grid, rows: encodeRows(grid) });
  for (const end of ENDS) {
    const at = state[end];
    if (at && (!isInside(grid, at) || whyNotFree(grid, at))) state[end] = null;
  }
}

function build(state: ExploreState, recipe: GeneratorSettings): void {
  state.origin = { recipe, random: state.random };
  const grid = withRandom(state, (random) => generate(recipe, random));
  replaceGrid(state, grid);
}

function open(state: ExploreState, maze: PackedMaze): void {
  Object.assign(state, { start: maze.start, goal: maze.goal });
  replaceGrid(state, unpack(maze));
}

export function startExploring({ maze }: ExploreSetup, seed: string): ExploreState {
  const state: ExploreState = {
    mode: 'explore',
    grid: walledGrid(0, 0),
    rows: [],
    start: null,
    goal: null,
    origin: null,
    history: [],
    random: randomState(seed),
  };
  if ('cells' in maze) open(state, maze);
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

function edit(
  state: ExploreState,
  cell: Cell,
  continues: boolean | undefined,
  change: () => void,
): void {
  const cells = bytesAround(state.grid, cell);
  pushUndo(state, continues, cells);
  change();
  encodeChangedRows(state, cells);
}

function endAt(state: ExploreState, point: Point): End | undefined {
  return ENDS.find((end) => isSamePoint(state[end], point));
}

function place(state: ExploreState, action: ActionOf<'place'>, emit: Emit): string | undefined {
  const { end, x, y, continues } = action;
  const standing = endAt(state, action);
  if (standing && standing !== end) {
    return `The ${standing} already stands on ${formatPoint(action)}.`;
  }
  const refusal = whyNotFree(state.grid, action);
  if (refusal) return refusal;
  pushUndo(state, continues);
  state[end] = { x, y };
  emit('place', `The ${end} is placed on ${formatPoint(action)}.`);
  return undefined;
}

function remove(state: ExploreState, end: End, emit: Emit): string | undefined {
  if (!state[end]) return `There is no ${end} to remove.`;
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
function suggest(state: ExploreState, emit: Emit): string | undefined {
  const { grid, start, goal } = state;
  const lone = start && goal ? null : (start ?? goal);
  const from = lone ? cellAt(grid, lone) : randomStart(state);
  if (from === NOWHERE) return 'No two cells of this maze are joined.';
  if (!(grid.cells[from] & EXITS)) return `${formatPoint(pointOf(grid, from))} is walled in.`;
  pushUndo(state);
  const ends = [pointOf(grid, from), pointOf(grid, farthestFrom(grid, from))];
  [state.start, state.goal] = goal && !start ? ends.reverse() : ends;
  emit('place', `Suggested: start ${formatPoint(state.start)}, goal ${formatPoint(state.goal)}.`);
  return undefined;
}

function wall(state: ExploreState, action: ActionOf<'wall'>, emit: Emit): string | undefined {
  const { grid } = state;
  const [cell, side] = [cellAt(grid, action), sideOf(action.side)];
  const refusal = whyWallIsFixed(grid, cell, side);
  if (refusal) return refusal;
  edit(state, cell, action.continues, () => setWall(grid, cell, side, action.stands));
  const done = action.stands ? 'drawn' : 'erased';
  emit('edit', `The wall ${action.side} from ${formatPoint(action)} is ${done}.`);
  return undefined;
}

function paint(state: ExploreState, action: ActionOf<'paint'>, emit: Emit): string | undefined {
  const { grid } = state;
  const end = endAt(state, action);
  if (end && action.ground === 'block') return `The ${end} stands on ${formatPoint(action)}.`;
  const cell = cellAt(grid, action);
  edit(state, cell, action.continues, () => setGround(grid, cell, action.ground));
  emit('edit', `${formatPoint(action)} becomes ${action.ground}.`);
  return undefined;
}

function undo(state: ExploreState, emit: Emit): string | undefined {
  const last = state.history.pop();
  if (!last) return 'There is nothing to undo.';
  for (const [cell, bits] of last.cells.toReversed()) state.grid.cells[cell] = bits;
  Object.assign(state, { start: last.start, goal: last.goal });
  if (last.maze) {
    state.origin = last.maze.origin;
    replaceGrid(state, last.maze.grid);
  } else encodeChangedRows(state, last.cells);
  emit('remove', 'The last change is undone.');
  return undefined;
}

function rebuild(
  state: ExploreState,
  { generator }: ActionOf<'generate'>,
  emit: Emit,
): string | undefined {
  const { grid, origin, start, goal, history } = state;
  if (!origin) return 'This maze comes from a file.';
  // A tour of the generators is one change. Earlier ones are dropped, so only one old maze is held.
  if (!history.at(-1)?.maze) state.history = [{ start, goal, cells: [], maze: { grid, origin } }];
  build(state, { ...origin.recipe, generator });
  emit('generate', `${GENERATORS[generator].label} makes a new maze.`);
  return undefined;
}

export function explore(
  state: ExploreState,
  action: ExploreAction,
  emit: Emit,
): string | undefined {
  const { grid } = state;
  if ('x' in action && !isInside(grid, action)) {
    return `${formatPoint(action)} is outside the ${grid.width} by ${grid.height} maze.`;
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
      return rebuild(state, action, emit);
  }
}

export function observeExploring(state: ExploreState): ExploreView {
  const { grid, rows, start, goal, origin } = state;
  const { width, height } = grid;
  return {
    mode: 'explore',
    width,
    height,
    rows,
    start,
    goal,
    origin,
    canUndo: state.history.length > 0,
  };
}
