// The types of a race. Its view is a classic view of the viewer's own board, with the standings
// added, so whatever plays or draws a classic game can do the same here.
import type { Seat } from '../../../../engine/game.ts';
import type { AnyMode } from '../../../../engine/modes.ts';
import type { Action, DealAction, MinesOptions, MinesTypes, Setup, State, View } from '../types.ts';

export interface RaceSetup {
  mode: 'race';
  board: Setup;
  /** By seat. */
  names: string[];
  /** What a mine adds to a racer's time. With null it ends their run. */
  penaltyMs: number | null;
  countdownMs: number;
  /** The longest that the race can last. Null alone. */
  limitMs: number | null;
  /** The least that the others have left once someone has finished. */
  graceMs: number;
}

export type RunStatus = 'racing' | 'finished' | 'exploded' | 'resigned' | 'out-of-time';

export interface Racer {
  name: string;
  status: RunStatus;
  game: State;
}

export interface RaceState {
  mode: 'race';
  setup: RaceSetup;
  racers: Racer[];
  /** The layout, which waits here during the countdown. */
  deal: DealAction | null;
  /** Play time at which the start opens. Null until the deal. */
  goMs: number | null;
  /** Play time at which the race ends for everyone. */
  closesMs: number | null;
}

/** All that the others know of a racer. */
export interface Standing {
  name: string;
  status: RunStatus;
  /** Safe cells. */
  opened: number;
  mistakes: number;
  /** With penalties. Null, like the place, unless they have finished. */
  timeMs: number | null;
  /** Equal times share one. It can still change, since a later finisher may have fewer penalties. */
  place: number | null;
}

export interface Race extends Pick<RaceState, 'goMs' | 'closesMs'>, Pick<RaceSetup, 'penaltyMs'> {
  you: Seat | null;
  /** By seat. */
  racers: Standing[];
}

export interface RaceView extends View {
  mode: 'race';
  race: Race;
}

export type HouseAction =
  | DealAction
  | { type: 'go' }
  | { type: 'time-up' }
  | { type: 'forfeit'; seat: Seat }
  | { type: 'rename'; seat: Seat; name: string };

export type RaceAction = Action | HouseAction | { type: 'resign' };

export interface RaceTypes {
  options: MinesOptions;
  setup: RaceSetup;
  state: RaceState;
  action: RaceAction;
  view: RaceView;
}

export type MinesModes = { classic: MinesTypes; race: RaceTypes };
export type AnyMinesTypes = AnyMode<MinesModes>;
