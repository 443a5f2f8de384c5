// The types of Mines: its options, set-up, state, view and actions.
// The set-up, the view and the actions are public: bots and replays depend on them.
import type { Seat } from '../../../engine/game.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { Options } from '../../../engine/options.ts';
import type { RandomState } from '../../../engine/random.ts';
import type { Deduction } from '../hints/deductions.ts';
import type { Grid } from './grid.ts';

/**
 * `opening` keeps the first cell's neighbours free of mines too; `safe` only the cell itself.
 * `fixed` is an opening in the middle, made before play starts. `none` is for an imported layout.
 */
export const FIRST_CLICKS = ['opening', 'safe', 'fixed', 'none'] as const;
export const SOLVER_DISPLAYS = ['off', 'verdicts', 'equations'] as const;

export type MinesOptions = Options & {
  size: string;
  width: number;
  height: number;
  mines: number;
  /** A name or a picture. */
  mask: string;
  wrap: boolean;
  noGuess: boolean;
  grade: Deduction | 'any';
  firstClick: Setup['firstClick'];
  forgiving: boolean;
  assist: boolean;
  onMine: 'penalty' | 'out';
  highlight: boolean;
  chinese: boolean;
  odds: boolean;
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
  wrap?: boolean;
  /** The house deals the layout around the first click, or if that is `fixed` chooses a start. */
  noGuess?: boolean;
  /** The hardest deduction that a no-guess board needs, if one was asked for. */
  grade?: Deduction;
  /** A layout from a file. It is a secret, so views leave it out. */
  imported?: { mines: number[]; start?: number };
  /** Only on a shared board. */
  seats?: number;
}

/** A move that opened something. */
export interface Click {
  /** Where it was made. */
  cell: number;
  /** The cells that it asked for: more than one in a chord. */
  opens: number[];
}

/** All that a review needs. */
interface History {
  /** The cells that held a mine. */
  mines: number[];
  /** The cell that was opened before play, if one was. */
  start: number | null;
  clicks: Click[];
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

export interface View extends Omit<Setup, 'imported'>, Position {
  /** `dealing` lasts while the house makes a no-guess layout. */
  status: 'ready' | 'dealing' | 'playing' | 'won' | 'lost';
  /** Safe cells opened. */
  opened: number;
  flags: number;
  /** Mines exploded. */
  mistakes: number;
  /** Actions accepted. */
  moves: number;
  /** Where the last of them was made, or else the start that was opened. */
  lastCell: number | null;
  /** Who made it. */
  lastSeat: Seat | null;
  /** Play time at the first open, and at the end. */
  startedMs: number | null;
  endedMs: number | null;
  /** Only once the game is over. */
  history?: History;
}

export type FinishedView = View & { history: History };

export interface State {
  /** The public part, kept ready so that observing copies no array. */
  board: View;
  /** 1 for a mine, by cell. All 0 until the first open. */
  layout: Uint8Array;
  random: RandomState;
  /** So far. The mines are added at the end. */
  history: Omit<History, 'mines'>;
}

type CellAction = Point & { type: 'open' | 'flag' | 'unflag' | 'chord' };

/** An assisted click, as the cells that it resolved. */
export interface ResolveAction {
  type: 'resolve';
  safe: Point[];
  mines: Point[];
}

/** The house's layout for a no-guess game, as cells. */
export interface DealAction {
  type: 'deal';
  mines: number[];
  start: number;
}

export type PlayerAction = CellAction | ResolveAction;
export type Action = PlayerAction | DealAction;

export interface MinesTypes {
  options: MinesOptions;
  setup: Setup;
  state: State;
  action: Action;
  view: View;
}
