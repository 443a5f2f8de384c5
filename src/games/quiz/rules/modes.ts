import type { MatchRequest } from '../../../engine/game.ts';
import type { AnyMode } from '../../../engine/modes.ts';
import type { DuelTypes } from './duel/types.ts';
import type { QuizOptions } from './options.ts';
import type { PartyTypes } from './party/types.ts';

/** In the code, the `classic` mode is a duel. */
export type QuizModes = { classic: DuelTypes; party: PartyTypes };
export type QuizTypes = AnyMode<QuizModes>;

/** Both modes are asked for in the same way. */
export interface QuizRequest extends MatchRequest {
  options: QuizOptions;
}

/** Tells options, set-ups, states, views and scenes apart. Most of a duel's name no mode. */
export function isParty<T>(value: T): value is Extract<T, { mode: 'party' }> {
  return (value as { mode?: unknown } | null)?.mode === 'party';
}
