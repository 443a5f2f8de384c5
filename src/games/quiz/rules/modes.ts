import type { MatchRequest } from '../../../engine/game.ts';
import type { AnyMode } from '../../../engine/modes.ts';
import type { DuelTypes } from './duel/types.ts';
import type { QuizOptions } from './options.ts';
import type { PartyTypes } from './party/types.ts';
import type { PacedTypes } from './self-paced/types.ts';

/** In the code, the `classic` mode is a duel. */
export type QuizModes = { classic: DuelTypes; party: PartyTypes; 'self-paced': PacedTypes };
export type QuizTypes = AnyMode<QuizModes>;

/** Every mode is asked for in the same way. */
export interface QuizRequest extends MatchRequest {
  options: QuizOptions;
}
