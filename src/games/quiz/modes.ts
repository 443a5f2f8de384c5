import type { Emit, Game, GameTypes, Request } from '../../engine/game.ts';
import type { QuizOptions } from './options.ts';
import type { PartyAction, PartySetup, PartyState, PartyView } from './party/types.ts';
import type { Action, Setup, State, View } from './types.ts';

/** The types of either mode. `Types` are classic's alone, and `PartyTypes` the party's. */
export interface QuizTypes {
  options: QuizOptions;
  setup: Setup | PartySetup;
  state: State | PartyState;
  action: Action | PartyAction;
  view: View | PartyView;
}

/** Both modes are asked for in the same way. */
export interface QuizRequest extends Request {
  options: QuizOptions;
}

type Differing =
  | 'setup'
  | 'parseSetup'
  | 'seats'
  | 'start'
  | 'act'
  | 'waitingOn'
  | 'observe'
  | 'result'
  | 'fingerprint';

/** What each mode does in its own way. */
export interface Rules<T extends GameTypes> extends Pick<Game<T>, Differing> {
  tick(state: T['state'], emit: Emit): void;
}

/** Tells options, set-ups, states, views and scenes apart. Most of classic's name no mode. */
export function isParty<T>(value: T): value is Extract<T, { mode: 'party' }> {
  return (value as { mode?: unknown } | null)?.mode === 'party';
}
