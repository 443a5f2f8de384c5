// Items to put in order.

import { msg } from '../../../../engine/messages.ts';
import { hasRepeats } from '../../../../engine/parse.ts';
import {
  type Asked,
  followsKey,
  type Given,
  type KindRules,
  textsOf,
  whyNotChoose,
} from './kind.ts';

const PLACE_ALL = msg('quiz.refusal.placeAll', 'Put every item in order, each once.');

function describe(question: Asked, { choices }: Given): string {
  return textsOf(question, choices).join(' → ');
}

export const order: KindRules = {
  whyNot: (question, { choices = [] }) =>
    choices.length !== question.choices.length || hasRepeats(choices)
      ? PLACE_ALL
      : whyNotChoose(question, choices),
  isRight: followsKey,
  describe,
  describeKey: (question) => describe(question, { choices: question.correct }),
  groupOf: describe,
  rightAnswer: ({ correct }) => ({ choices: correct }),
  guess: ({ choices }, random) => ({ choices: random.shuffled(choices.keys()) }),
};
