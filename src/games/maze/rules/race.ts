// The rules of a race: moves, fog, the time limit and a lone player's rival. There are no ticks, so
// time comes only from the stamp on each move.

import {
  type Emit,
  HOUSE,
  type Move,
  type Result,
  type Seat,
  type Viewer,
} from '../../../engine/game.ts';
import type { Direction, Point } from '../../../engine/geometry.ts';
import { digest } from '../../../engine/hash.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import type { ModeRules } from '../../../engine/modes.ts';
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
  formatPoint,
  type Grid,
  isOpen,
  isSamePoint,
  neighbour,
  neighboursOf,
  openDirections,
  pointOf,
  SIDES,
  sideOf,
} from '../grid/grid.ts';
import { estimate } from '../step-solvers/best-first.ts';
import { DIRECTION_NAMES } from './labels.ts';
import { raceRoom } from './room.ts';
import { parseRaceSetup } from './schemas.ts';
import { raceSetup } from './setup.ts';
import type {
  HouseAction,
  RaceAction,
  RaceSetup,
  RaceState,
  RaceTypes,
  RaceView,
  Runner,
  RunnerAction,
  Standing,
} from './types.ts';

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

/**
 * Every cell that a lone player's rival visits in fog, dead ends and all. It knows no more than a
 * player: at each fork it tries the way that points most towards the goal. Replays depend on it.
 */
function routeInFog(grid: Grid, start: Cell, goal: Cell): Cell[] {
  const visited = new Set([start]);
  const [route, wayBack] = [[start], [start]];
  for (let cell = start; cell !== goal; route.push(cell)) {
    const [fresh] = neighboursOf(grid, cell)
      .filter((next) => !visited.has(next))
      .sort((one, other) => estimate(grid, one, goal) - estimate(grid, other, goal));
    if (fresh === undefined) wayBack.pop();
    else {
      wayBack.push(fresh);
      visited.add(fresh);
    }
    cell = wayBack[wayBack.length - 1];
  }
  return route;
}

function newRunner(name: string, start: Point, seen: EncodedRows): Runner {
  const standing = { name, status: 'running', moves: 0, endedMs: null, place: null } as const;
  return { ...start, ...standing, trail: [start], seen };
}

function startRace(setup: RaceSetup, seed: string): RaceState {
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

  const maze = { grid, rows, start, goal, shortest: path.length - 1 };
  const state: RaceState = { mode: 'race', setup, ...maze, runners, rivalRoute, seen };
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
  const outcomes = {
    finished: `reaches the goal in ${plural(runner.moves, 'move')}`,
    resigned: 'gives up',
    'out-of-time': 'is out of time',
  };
  emit(status, `${runner.name} ${outcomes[status]}.`);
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
  { action, ms }: Move<HouseAction>,
  emit: Emit,
): Text | undefined {
  if (action.type === 'rename') {
    const runner = state.runners[action.seat];
    if (!runner) return msg('maze.refusal.noRunner', 'Nobody runs in that seat.');
    runner.name = action.name;
    return undefined;
  }
  const isTimeUp = action.type === 'time-up';
  const seats = stillRunning(state).filter((seat) => isTimeUp || seat === action.seat);
  if (seats.length === 0) return msg('maze.refusal.runOver', 'That run is over already.');
  const endedMs = Math.min(ms, state.setup.limitMs ?? ms);
  for (const seat of seats) {
    endRun(state, state.runners[seat], isTimeUp ? 'out-of-time' : 'resigned', endedMs, emit);
  }
  return undefined;
}

function whyNot(state: RaceState, runner: Runner, action: RunnerAction): Text | undefined {
  const { grid, setup } = state;
  if (action.type === 'idle' && setup.rivalStepMs === null)
    return msg('maze.refusal.noRival', 'There is no rival to wait for.');
  if (action.type !== 'move' || isOpen(grid, cellAt(grid, runner), sideOf(action.direction))) {
    return undefined;
  }
  const values = { way: DIRECTION_NAMES[action.direction], at: formatPoint(runner) };
  return msg('maze.refusal.wall', 'A wall is in the way: you cannot go {way} from {at}.', values);
}

/** Any action stamped at or after the limit ends its run as out of time. */
function act(state: RaceState, move: Move<RaceAction>, emit: Emit): Text | undefined {
  const { setup, goal } = state;
  const { seat, action, ms } = move;
  if (action.type === 'time-up' || action.type === 'forfeit' || action.type === 'rename') {
    if (seat === HOUSE) return houseMove(state, { ...move, action }, emit);
    return msg('maze.refusal.houseOnly', 'Only the house can do that.');
  }
  if (!stillRunning(state).includes(seat))
    return msg('maze.refusal.notRunning', 'You are not running in this race.');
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

function stillRunning({ setup, runners }: RaceState): Seat[] {
  return [...setup.names.keys()].filter((seat) => runners[seat].status === 'running');
}

export function resultOf({ place, moves }: Standing, shortest: number): Result {
  return { won: place === 1, score: place ? (100 * shortest) / moves : 0 };
}

function standingOf({ name, x, y, status, moves, endedMs, place }: Standing): Standing {
  return { name, x, y, status, moves, endedMs, place };
}

function ownView({ grid, runners }: RaceState, seat: Seat): RaceView['you'] {
  return { seat, exits: openDirections(grid, runners[seat]), trail: runners[seat].trail };
}

function observe(state: RaceState, viewer: Viewer): RaceView {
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

export const raceRules: ModeRules<RaceTypes> = {
  setup: raceSetup,
  parseSetup: parseRaceSetup,
  seats: ({ names }) => names.length,
  start: startRace,
  actionTypes: ['move', 'resign', 'idle', 'time-up', 'forfeit', 'rename'],
  refuseOtherAction: () =>
    msg('maze.refusal.fixedMaze', 'The maze and its ends are fixed in a race.'),
  act,
  waitingOn: stillRunning,
  observe,
  isOver: (state) => stillRunning(state).length === 0,
  result: ({ runners, shortest }, seat) => resultOf(runners[seat], shortest),
  fingerprint: ({ rows, start, goal, runners }) => ({
    maze: digest(rows.join('\n')),
    start,
    goal,
    runners: runners.map(standingOf),
  }),
  room: raceRoom,
};
