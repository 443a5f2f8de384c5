import type { Emit, Game, GameTypes, MatchRequest } from '../../engine/game.ts';
import type { DuelAction, DuelSetup, DuelState, DuelView } from './duel/types.ts';
import type { QuizOptions } from './options.ts';
import type { PartyAction, PartySetup, PartyState, PartyView } from './party/types.ts';

/** The types of either mode. In the code, the `classic` mode is a duel. */
export interface QuizTypes {
  options: QuizOptions;
  setup: DuelSetup | PartySetup;
  state: DuelState | PartyState;
  action: DuelAction | PartyAction;
  view: DuelView | PartyView;
}

/** Both modes are asked for in the same way. */
export interface QuizRequest extends MatchRequest {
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

/** Tells options, set-ups, states, views and scenes apart. Most of a duel's name no mode. */
export function isParty<T>(value: T): value is Extract<T, { mode: 'party' }> {
  return (value as { mode?: unknown } | null)?.mode === 'party';
}
