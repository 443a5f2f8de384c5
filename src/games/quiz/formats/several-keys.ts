// Whether several right choices mean "any" or "all", where the format does not say.

import { msg } from '../../../engine/messages.ts';
import type { Draft, ReadOptions } from './format.ts';
import { asksForAll } from './kind-words.ts';

const ANY_SCORES = msg(
  'quiz.warning.anyScores',
  'several choices are right and any one scores: if all are needed, say so with --several all',
);

/** The user's word counts most, then the question's own, then the layout's custom. */
export function withSeveralSettled(draft: Draft, { several = 'auto' }: ReadOptions): Draft {
  const { kind, text, choices, correct } = draft;
  if (kind || !Array.isArray(correct) || !Array.isArray(choices)) return draft;
  if (correct.length < 2 || new Set(correct.map((index) => choices[index])).size < 2) return draft;
  const implied = asksForAll(String(text)) ? 'all' : draft.several;
  const meaning = several === 'auto' ? implied : several;
  if (meaning) return meaning === 'all' ? { ...draft, kind: 'all' } : draft;
  return { ...draft, warning: [draft.warning ?? [], ANY_SCORES].flat() };
}
