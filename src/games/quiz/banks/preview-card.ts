// A question in the editor, as the game would deal it. It may be half written.

import { Random } from '../../../engine/random.ts';
import { withKind } from '../presenter/kind-card.ts';
import { cardOf, type QuestionCard } from '../presenter/scene.ts';
import { kindOf } from '../questions/kinds/index.ts';
import type { Given } from '../questions/kinds/kind.ts';
import { isTyped, type Question } from '../questions/question.ts';
import { isSequence, shuffleChoices } from '../questions/shuffle.ts';
import { withoutKey } from '../rules/answers.ts';
import type { Reveal } from '../rules/types.ts';

function rightReveal(question: Question): Reveal {
  const { correct, explanation = null } = question;
  return { choice: question.kind ? null : correct[0], right: true, correct, explanation };
}

/** A match gets none, or the card would scroll the page to its first pair. */
function emptyAnswer(question: Question): Given | undefined {
  if (isTyped(question)) return { text: '' };
  return question.kind === 'match' ? undefined : { choices: [] };
}

/** Choices stay as written, to be found at a glance, unless that gives the answer away. */
export function previewCard(written: Question, isRevealed: boolean): QuestionCard {
  const question = isSequence(written) ? shuffleChoices(written, new Random('preview')) : written;
  const view = withoutKey(question, isRevealed);
  const reveal = isRevealed ? rightReveal(question) : null;
  const given = isRevealed ? kindOf(question).rightAnswer(question) : emptyAnswer(question);
  const card = cardOf(view, { reveal, answerable: false, selected: undefined });
  return withKind(card, view, { reveal, given });
}
