import type { Direction, Point } from '../../engine/direction.ts';
import type { RandomState } from '../../engine/random.ts';

/** Rows of marks: `#` or `%` wall, `.` coin, `o` pellet, `P` player, `G` ghost, `-` door. */
export type Maze = readonly string[];

export type AppmanOptions = { mode: string; layout: string; ghosts: number; speed: number };

export interface Setup {
  mode: 'classic';
  maze: Maze;
  /** Multiplies the clock's rate. The rules count ticks and never see it. */
  speed: number;
  readyTicks: number;
  /** How long a wanted turn is remembered. */
  turnTicks: number;
  /** Distance covered in a tick, in the units of `TILE`. */
  pace: { player: number; ghost: number };
}

/** Someone on the way from the tile at `x`,`y` to its neighbour. */
export interface Mover extends Point {
  /** Null until the first step. */
  heading: Direction | null;
  /** From 0, on the tile, up to `TILE`. */
  progress: number;
  /** What was left of the stride that reached this tile. */
  carry: number;
}

export interface Ghost extends Mover {
  name: string;
  /** Drawn ahead of its next decision, so that deciding needs no generator. */
  luck: number;
}

export interface State {
  setup: Setup;
  /** Only `#`, `.` and space. Replaced, never edited, so views can share it. */
  maze: Maze;
  /** Negative during the ready pause. */
  tick: number;
  coins: number;
  coinsLeft: number;
  player: Mover;
  wanted: { direction: Direction; untilTick: number } | null;
  ghosts: Ghost[];
  caughtBy: string | null;
  random: RandomState;
}

export interface Action {
  type: 'steer';
  direction: Direction;
}

export interface MoverView extends Point {
  heading: Direction | null;
  /** The share of the way to the next tile, from 0 up to 1. */
  progress: number;
}

export interface GhostView extends MoverView {
  name: string;
}

export type Phase = 'ready' | 'playing' | 'won' | 'lost';

export interface View {
  phase: Phase;
  /** Ticks of play. The ready pause counts up to 0. */
  tick: number;
  maze: Maze;
  coins: number;
  coinsLeft: number;
  player: MoverView;
  /** The turn that is waiting for an opening. */
  wanted: Direction | null;
  ghosts: GhostView[];
  caughtBy: string | null;
}

export interface AppmanTypes {
  options: AppmanOptions;
  setup: Setup;
  state: State;
  action: Action;
  view: View;
}
