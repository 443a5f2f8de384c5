// All that apply: every right choice, and no other.

import { msg } from '../../../../engine/messages.ts';
import { hasRepeats } from '../../../../engine/parse.ts';
import { type Asked, type KindRules, textsOf, whyNotChoose } from './kind.ts';

const PICK_SOME = msg('quiz.refusal.pickSome', 'Mark one or more choices, each once.');

function sorted(picked: number[] = []): number[] {
  return picked.toSorted((one, other) => one - other);
}

function listed(question: Asked, picked?: number[]): string {
  return textsOf(question, sorted(picked)).join(' + ');
}

export const all: KindRules = {
  whyNot: (question, { choices = [] }) =>
    choices.length === 0 || hasRepeats(choices) ? PICK_SOME : whyNotChoose(question, choices),
  isRight: ({ correct }, { choices }) => sorted(correct).join() === sorted(choices).join(),
  describe: (question, { choices }) => listed(question, choices),
  describeKey: (question) => listed(question, question.correct),
  groupOf: (_, { choices }) => sorted(choices).join(),
  rightAnswer: ({ correct }) => ({ choices: correct }),
  guess: ({ choices }, random) => ({
    choices: random.shuffled(choices.keys()).slice(random.below(choices.length)),
  }),
};
