import { DIRECTIONS, type Direction, type Point } from '../../engine/direction.ts';
import type { Emit, Move, Result, Seat, Viewer } from '../../engine/game.ts';
import { Random } from '../../engine/random.ts';
import { plural } from '../../engine/text.ts';
import type { RaceAction } from './actions.ts';
import { blankChart, type Chart, chartOf, revealed } from './chart.ts';
import { generate } from './generate.ts';
import {
  type Cell,
  cellAt,
  exitsOf,
  type Grid,
  isOpen,
  neighbour,
  placeName,
  pointOf,
  SIDES,
  sideOf,
} from './grid.ts';
import type { RaceSetup } from './setup.ts';
import { shortestPath } from './shortest.ts';

/** What everyone may know of a runner. */
export interface Standing extends Point {
  status: 'running' | 'finished' | 'resigned' | 'out-of-time';
  moves: number;
  /** The play time at which the run ended. */
  endedMs: number | null;
}

interface Runner extends Standing {
  /** The way back to the start, with detours taken out. */
  trail: readonly Point[];
  seen: Chart;
}

export interface RaceState {
  mode: 'race';
  setup: RaceSetup;
  grid: Grid;
  chart: Chart;
  start: Point;
  goal: Point;
  shortest: number;
  runners: Runner[];
  /** What any runner has seen, which is what spectators get. */
  seen: Chart;
}

export interface RaceView {
  mode: 'race';
  width: number;
  height: number;
  rows: Chart;
  start: Point;
  goal: Point;
  fog: boolean;
  limitMs: number | null;
  /** In moves. Null until the race is over. */
  shortest: number | null;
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

function lookAround(state: RaceState, runner: Runner): void {
  if (!state.setup.fog) return;
  const { grid } = state;
  const cells = inSight(grid, cellAt(grid, runner));
  runner.seen = revealed(runner.seen, grid, cells);
  state.seen = revealed(state.seen, grid, cells);
}

export function startRace(setup: RaceSetup, seed: string): RaceState {
  const grid = generate(setup.maze, new Random(seed));
  const chart = chartOf(grid);
  const seen = setup.fog ? blankChart(grid) : chart;
  // Fixed corners, because ends that depended on the walls would tell of them through the fog.
  const start = { x: 0, y: 0 };
  const goal = { x: grid.width - 1, y: grid.height - 1 };
  const path = shortestPath(grid, cellAt(grid, start), cellAt(grid, goal));
  if (!path) throw new Error('A race maze must join its corners.');
  const runners = Array.from({ length: setup.seats }, (): Runner => {
    return { ...start, status: 'running', moves: 0, endedMs: null, trail: [start], seen };
  });
  const shortest = path.length - 1;
  const state: RaceState = {
    mode: 'race',
    setup,
    grid,
    chart,
    start,
    goal,
    shortest,
    runners,
    seen,
  };
  for (const runner of runners) lookAround(state, runner);
  return state;
}

function step(state: RaceState, runner: Runner, direction: Direction): void {
  const { grid } = state;
  const to = pointOf(grid, neighbour(grid, cellAt(grid, runner), sideOf(direction)));
  const earlier = runner.trail.findLastIndex(({ x, y }) => x === to.x && y === to.y);
  runner.trail = earlier < 0 ? [...runner.trail, to] : runner.trail.slice(0, earlier + 1);
  Object.assign(runner, to);
  runner.moves++;
  lookAround(state, runner);
}

/** There are no ticks: any action stamped at or after the limit ends its run as out of time. */
export function race(state: RaceState, move: Move<RaceAction>, emit: Emit): string | undefined {
  const { grid, setup, goal } = state;
  const { seat, action, ms } = move;
  const runner: Runner | undefined = state.runners[seat];
  if (runner?.status !== 'running') return 'You are not running in this race.';
  const name = `Runner ${seat + 1}`;
  const end = (status: Standing['status'], endedMs: number, text: string): undefined => {
    Object.assign(runner, { status, endedMs });
    emit(status, `${name} ${text}.`);
  };

  if (setup.limitMs !== null && ms >= setup.limitMs) {
    return end('out-of-time', setup.limitMs, 'is out of time');
  }
  if (action.type === 'resign') return end('resigned', ms, 'gives up');
  if (!isOpen(grid, cellAt(grid, runner), sideOf(action.direction))) {
    return `A wall is in the way: you cannot go ${action.direction} from ${placeName(runner)}.`;
  }
  step(state, runner, action.direction);
  emit('move', `${name} goes ${action.direction} to ${placeName(runner)}.`);
  if (runner.x !== goal.x || runner.y !== goal.y) return undefined;
  return end('finished', ms, `reaches the goal in ${plural(runner.moves, 'move')}`);
}

export function stillRunning({ runners }: RaceState): Seat[] {
  return [...runners.keys()].filter((seat) => runners[seat].status === 'running');
}

export function resultOf({ status, moves }: Standing, shortest: number): Result {
  const won = status === 'finished';
  return { won, score: won ? (100 * shortest) / moves : 0 };
}

export function standingOf({ x, y, status, moves, endedMs }: Standing): Standing {
  return { x, y, status, moves, endedMs };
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
    rows: isOver ? state.chart : seen,
    start,
    goal,
    fog: setup.fog,
    limitMs: setup.limitMs,
    shortest: isOver ? state.shortest : null,
    runners: runners.map(standingOf),
    you: viewer === 'spectator' ? null : ownView(state, viewer),
  };
}
