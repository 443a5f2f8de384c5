// Remembers the questions that a lone player missed, so that later games ask them again.

import type { OptionValues } from '../../../engine/options.ts';
import type { Practice } from '../../../ui/presenter.ts';
import { joinIds, MOST_BROUGHT_BACK, questionId, splitIds } from '../questions/missed.ts';
import { loadQuestions } from '../rules/house.ts';
import type { QuizTypes } from '../rules/modes.ts';
import { ownReveal } from './party/wording.ts';

const MOST_REMEMBERED = 500;

/** How the player did with the question on show, if it was theirs and nobody shares the screen. */
function outcomeOf(view: QuizTypes['view']): { id: string; right: boolean } | undefined {
  if (!view.question || !view.reveal) return undefined;
  const id = questionId(view.question);
  if ('mode' in view) {
    const { right } = view.mode === 'party' ? ownReveal(view, view.reveal) : view.reveal;
    return { id, right };
  }
  const isOwn = view.active === 0 && view.players[1].kind !== 'person';
  return isOwn ? { id, right: view.reveal.right } : undefined;
}

export const practice: Practice<QuizTypes> = {
  note(view, memory): OptionValues | undefined {
    const outcome = outcomeOf(view);
    if (!outcome) return undefined;
    const { id, right } = outcome;
    const missed = splitIds(memory.missed);
    if (missed.includes(id) !== right) return undefined;
    const now = right ? missed.filter((other) => other !== id) : [...missed, id];
    return { missed: joinIds(now.slice(-MOST_REMEMBERED)) };
  },

  async recall(request, memory): Promise<OptionValues> {
    const { mode, opponent, order, practice: isOn } = request.options;
    const isShared = mode === 'classic' && opponent === 'human';
    const missed = isOn && !isShared && order !== 'file' ? splitIds(memory.missed) : [];
    if (missed.length === 0) return { missed: '' };
    const offered = new Set((await loadQuestions(request)).map(questionId));
    return { missed: joinIds(missed.filter((id) => offered.has(id)).slice(0, MOST_BROUGHT_BACK)) };
  },
};
