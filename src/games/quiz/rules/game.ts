import { asMode, gameWithModes } from '../../../engine/modes.ts';
import { bots } from '../bots/index.ts';
import { assets } from './assets.ts';
import { duelRules } from './duel/rules.ts';
import type { QuizModes } from './modes.ts';
import { options } from './options.ts';
import { partyRules } from './party/rules.ts';
import { parseAction } from './schemas.ts';
import { pacedRules } from './self-paced/rules.ts';

export const quiz = gameWithModes<QuizModes>(
  { id: 'quiz', rulesVersion: 1, options, parseAction, bots, assets },
  { classic: duelRules, party: partyRules, 'self-paced': pacedRules },
);

/** The same game, for callers that never ask for a party. */
export const classicQuiz = asMode<QuizModes, 'classic'>(quiz);
