// Whether several right choices mean "any" or "all", where the format does not say.

import { msg } from '../../../engine/messages.ts';
import type { Draft, ReadOptions } from './format.ts';
import { asksForAll } from './kind-words.ts';

const ANY_SCORES = msg(
  'quiz.warning.anyScores',
  'several choices are right and any one scores: if all are needed, say so with --several all',
);

export function withSeveralSettled(draft: Draft, { several }: ReadOptions): Draft {
  const { kind, text, choices, correct } = draft;
  if (kind || !Array.isArray(correct) || !Array.isArray(choices)) return draft;
  const rights = new Set(correct.map((index) => choices[index]));
  if (rights.size < 2 || several === 'any') return draft;
  if (several === 'all' || asksForAll(String(text))) return { ...draft, kind: 'all' };
  return { ...draft, warning: [draft.warning ?? [], ANY_SCORES].flat() };
}
