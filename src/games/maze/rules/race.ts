import {
  type Emit,
  HOUSE,
  type Move,
  type Result,
  type Seat,
  type Viewer,
} from '../../../engine/game.ts';
import { DIRECTIONS, type Direction, type Point } from '../../../engine/geometry.ts';
import { Random } from '../../../engine/random.ts';
import { plural } from '../../../engine/text.ts';
import { shortestPath } from '../fast-pathfinder/flood-fill.ts';
import { generate } from '../generators/generate.ts';
import {
  type EncodedRows,
  encodeRows,
  unseenRows,
  withRevealedCells,
} from '../grid/encoded-rows.ts';
import {
  type Cell,
  cellAt,
  exitsOf,
  formatPoint,
  type Grid,
  isOpen,
  isSamePoint,
  neighbour,
  pointOf,
  SIDES,
  sideOf,
} from '../grid/grid.ts';
import { routeInFog } from './rival.ts';
import { type HouseAction, isHouseAction, type RaceAction, type RunnerAction } from './schemas.ts';
import type { RaceSetup } from './setup.ts';

/** What everyone may know of a runner. */
export interface Standing extends Point {
  name: string;
  status: 'running' | 'finished' | 'resigned' | 'out-of-time';
  moves: number;
  /** The play time at which the run ended. */
  endedMs: number | null;
  /** 1 for the first at the goal. */
  place: number | null;
}

interface Runner extends Standing {
  /** The way back to the start, with detours taken out. */
  trail: readonly Point[];
  seen: EncodedRows;
}

export interface RaceState {
  mode: 'race';
  setup: RaceSetup;
  grid: Grid;
  rows: EncodedRows;
  start: Point;
  goal: Point;
  shortest: number;
  /** By seat, and then the rival if there is one. */
  runners: Runner[];
  rivalRoute: Cell[];
  /** What any runner has seen, which is what spectators get. */
  seen: EncodedRows;
}

export interface RaceView {
  mode: 'race';
  width: number;
  height: number;
  rows: EncodedRows;
  start: Point;
  goal: Point;
  fog: boolean;
  limitMs: number | null;
  /** In moves. Null until the race is over. */
  shortest: number | null;
  rivalStepMs: number | null;
  runners: Standing[];
  /** Null for a spectator. */
  you: { seat: Seat; exits: Direction[]; trail: readonly Point[] } | null;
}

/** A runner sees along each straight corridor, as far as its first wall. */
function inSight(grid: Grid, from: Cell): Cell[] {
  const cells = [from];
  for (const side of SIDES) {
    for (let cell = from; isOpen(grid, cell, side); ) {
      cell = neighbour(grid, cell, side);
      cells.push(cell);
    }
  }
  return cells;
}

function liftFog(state: RaceState, runner: Runner): void {
  if (!state.setup.fog) return;
  const { grid } = state;
  const cells = inSight(grid, cellAt(grid, runner));
  runner.seen = withRevealedCells(runner.seen, grid, cells);
  state.seen = withRevealedCells(state.seen, grid, cells);
}

function newRunner(name: string, start: Point, seen: EncodedRows): Runner {
  const standing = { name, status: 'running', moves: 0, endedMs: null, place: null } as const;
  return { ...start, ...standing, trail: [start], seen };
}

export function startRace(setup: RaceSetup, seed: string): RaceState {
  const grid = generate(setup.maze, new Random(seed));
  const rows = encodeRows(grid);
  const seen = setup.fog ? unseenRows(grid) : rows;
  // Fixed corners, because ends that depended on the walls would tell of them through the fog.
  const start = { x: 0, y: 0 };
  const goal = { x: grid.width - 1, y: grid.height - 1 };
  const path = shortestPath(grid, cellAt(grid, start), [cellAt(grid, goal)]);
  if (!path) throw new Error('A race maze must join its corners.');
  const hasRival = setup.rivalStepMs !== null;
  const names = hasRival ? [...setup.names, 'Bot'] : setup.names;
  const runners = names.map((name) => newRunner(name, start, seen));
  const rivalRoute = hasRival && setup.fog ? routeInFog(grid, path[0], cellAt(grid, goal)) : path;
  const shortest = path.length - 1;
  const state: RaceState = {
    mode: 'race',
    setup,
    grid,
    rows: rows,
    start,
    goal,
    shortest,
    runners,
    rivalRoute,
    seen,
  };
  for (const runner of runners) liftFog(state, runner);
  return state;
}

function step(state: RaceState, runner: Runner, direction: Direction): void {
  const { grid } = state;
  const to = pointOf(grid, neighbour(grid, cellAt(grid, runner), sideOf(direction)));
  const earlier = runner.trail.findLastIndex((point) => isSamePoint(point, to));
  runner.trail = earlier < 0 ? [...runner.trail, to] : runner.trail.slice(0, earlier + 1);
  Object.assign(runner, to);
  runner.moves++;
  liftFog(state, runner);
}

type Ending = Exclude<Standing['status'], 'running'>;

function endRun(state: RaceState, runner: Runner, status: Ending, ms: number, emit: Emit): void {
  Object.assign(runner, { status, endedMs: ms });
  if (status === 'finished') runner.place = state.runners.filter(({ place }) => place).length + 1;
  const deeds = {
    finished: `reaches the goal in ${plural(runner.moves, 'move')}`,
    resigned: 'gives up',
    'out-of-time': 'is out of time',
  };
  emit(status, `${runner.name} ${deeds[status]}.`);
}

/** There are no ticks, so the rival catches up with the time whenever a player acts. */
function moveRival(state: RaceState, ms: number, emit: Emit): void {
  const { rivalStepMs, limitMs, names } = state.setup;
  const rival = state.runners[names.length];
  if (rivalStepMs === null || rival.status !== 'running') return;
  const last = state.rivalRoute.length - 1;
  rival.moves = Math.min(last, Math.floor(Math.min(ms, limitMs ?? ms) / rivalStepMs));
  Object.assign(rival, pointOf(state.grid, state.rivalRoute[rival.moves]));
  if (rival.moves === last) endRun(state, rival, 'finished', last * rivalStepMs, emit);
}

function houseMove(
  state: RaceState,
  action: HouseAction,
  ms: number,
  emit: Emit,
): string | undefined {
  const isTimeUp = action.type === 'time-up';
  const seats = stillRunning(state).filter((seat) => isTimeUp || seat === action.seat);
  if (seats.length === 0) return 'That run is over already.';
  const endedMs = Math.min(ms, state.setup.limitMs ?? ms);
  for (const seat of seats) {
    endRun(state, state.runners[seat], isTimeUp ? 'out-of-time' : 'resigned', endedMs, emit);
  }
  return undefined;
}

function whyNot(state: RaceState, runner: Runner, action: RunnerAction): string | undefined {
  const { grid, setup } = state;
  if (action.type === 'idle' && setup.rivalStepMs === null) return 'There is no rival to wait for.';
  if (action.type !== 'move' || isOpen(grid, cellAt(grid, runner), sideOf(action.direction))) {
    return undefined;
  }
  return `A wall is in the way: you cannot go ${action.direction} from ${formatPoint(runner)}.`;
}

/** Any action stamped at or after the limit ends its run as out of time. */
export function race(state: RaceState, move: Move<RaceAction>, emit: Emit): string | undefined {
  const { setup, goal } = state;
  const { seat, action, ms } = move;
  if (isHouseAction(action)) {
    return seat === HOUSE ? houseMove(state, action, ms, emit) : 'Only the house can do that.';
  }
  if (!stillRunning(state).includes(seat)) return 'You are not running in this race.';
  const runner = state.runners[seat];
  const limitMs = setup.limitMs ?? Infinity;
  const refusal = ms < limitMs ? whyNot(state, runner, action) : undefined;
  if (refusal) return refusal;

  moveRival(state, ms, emit);
  if (ms >= limitMs) endRun(state, runner, 'out-of-time', limitMs, emit);
  else if (action.type === 'resign') endRun(state, runner, 'resigned', ms, emit);
  else if (action.type === 'move') {
    step(state, runner, action.direction);
    emit('move', `${runner.name} goes ${action.direction} to ${formatPoint(runner)}.`);
    if (isSamePoint(runner, goal)) endRun(state, runner, 'finished', ms, emit);
  }
  return undefined;
}

export function stillRunning({ setup, runners }: RaceState): Seat[] {
  return [...setup.names.keys()].filter((seat) => runners[seat].status === 'running');
}

export function resultOf({ place, moves }: Standing, shortest: number): Result {
  return { won: place === 1, score: place ? (100 * shortest) / moves : 0 };
}

export function standingOf({ name, x, y, status, moves, endedMs, place }: Standing): Standing {
  return { name, x, y, status, moves, endedMs, place };
}

function ownView({ grid, runners }: RaceState, seat: Seat): RaceView['you'] {
  const exits = exitsOf(grid, cellAt(grid, runners[seat])).map((side) => DIRECTIONS[side]);
  return { seat, exits, trail: runners[seat].trail };
}

export function observeRace(state: RaceState, viewer: Viewer): RaceView {
  const { grid, setup, start, goal, runners } = state;
  const isOver = stillRunning(state).length === 0;
  const { seen } = viewer === 'spectator' ? state : runners[viewer];
  return {
    mode: 'race',
    width: grid.width,
    height: grid.height,
    rows: isOver ? state.rows : seen,
    start,
    goal,
    fog: setup.fog,
    limitMs: setup.limitMs,
    rivalStepMs: setup.rivalStepMs,
    shortest: isOver ? state.shortest : null,
    runners: runners.map(standingOf),
    you: viewer === 'spectator' ? null : ownView(state, viewer),
  };
}
