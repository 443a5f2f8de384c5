// One choice, of which several may be right.

import { msg } from '../../../../engine/messages.ts';
import { type KindRules, textsOf, whyNotChoose } from './kind.ts';

const PICK_ONE = msg('quiz.refusal.pickOne', 'This question takes one choice.');

export const choice: KindRules = {
  whyNot: (question, { choice }) =>
    choice === undefined ? PICK_ONE : whyNotChoose(question, [choice]),
  isRight: ({ correct }, { choice = -1 }) => correct.includes(choice),
  describe: ({ choices }, { choice = -1 }) => choices[choice],
  describeKey: (question) => textsOf(question, question.correct).join(' / '),
  groupOf: (_, { choice }) => String(choice),
  rightAnswer: ({ correct }) => ({ choice: correct[0] }),
  guess: ({ choices }, random) => ({ choice: random.below(choices.length) }),
};
