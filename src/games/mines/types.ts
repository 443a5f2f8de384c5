import type { Point } from '../../engine/direction.ts';
import type { Options } from '../../engine/options.ts';
import type { RandomState } from '../../engine/random.ts';
import type { Grid } from './grid.ts';

/**
 * `opening` keeps the first cell's neighbours free of mines too; `safe` only the cell itself.
 * `fixed` is an opening in the middle, made before play starts.
 */
export const FIRST_CLICKS = ['opening', 'safe', 'fixed'] as const;
export const SOLVER_DISPLAYS = ['off', 'verdicts', 'equations'] as const;
/** A board in a room has all its seats from the start, so that anyone can join late. */
export const SHARED_SEATS = 8;

export type MinesOptions = Options & {
  size: string;
  width: number;
  height: number;
  mines: number;
  /** A name or a picture. */
  mask: string;
  firstClick: Setup['firstClick'];
  forgiving: boolean;
  assist: boolean;
  highlight: boolean;
  chinese: boolean;
  solver: (typeof SOLVER_DISPLAYS)[number];
};

export interface Setup {
  width: number;
  height: number;
  mines: number;
  /** A picture, so that a replay does not depend on the list of names. */
  mask: string;
  firstClick: (typeof FIRST_CLICKS)[number];
  forgiving: boolean;
  assist: boolean;
  /** Only on a shared board. */
  seats?: number;
}

/** What stands on a cell that shows no clue. `mine` and `wrong` (a flag) appear after a loss. */
export type Mark = 'flag' | 'exploded' | 'mine' | 'wrong';

/** All that deduction needs. */
export interface Position extends Grid {
  mines: number;
  /** By cell; null until it is opened. */
  clues: (number | null)[];
  marks: (Mark | null)[];
}

export interface View extends Setup, Position {
  status: 'ready' | 'playing' | 'won' | 'lost';
  /** Safe cells opened. */
  opened: number;
  flags: number;
  /** Mines exploded. */
  mistakes: number;
  /** Actions accepted. */
  moves: number;
  /** Play time at the first open, and at the end. */
  startedMs: number | null;
  endedMs: number | null;
}

export interface State {
  /** The public part, kept ready so that observing copies no array. */
  board: View;
  /** 1 for a mine, by cell. All 0 until the first open. */
  layout: Uint8Array;
  random: RandomState;
}

export type CellAction = Point & { type: 'open' | 'flag' | 'unflag' | 'chord' };

/** An assisted click, as the cells that it resolved. */
export interface ResolveAction {
  type: 'resolve';
  safe: Point[];
  mines: Point[];
}

export type Action = CellAction | ResolveAction;

export interface MinesTypes {
  options: MinesOptions;
  setup: Setup;
  state: State;
  action: Action;
  view: View;
}
