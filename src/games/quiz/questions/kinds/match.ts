// A choice for each prompt. A choice may match several prompts, or none.

import { msg } from '../../../../engine/messages.ts';
import {
  type Asked,
  followsKey,
  type Given,
  type KindRules,
  textsOf,
  whyNotChoose,
} from './kind.ts';

const MATCH_ALL = msg('quiz.refusal.matchAll', 'Give every item its match.');

function describe(question: Asked, { choices }: Given): string {
  const matches = textsOf(question, choices);
  return (question.prompts ?? []).map((prompt, at) => `${prompt} → ${matches[at]}`).join('; ');
}

export const match: KindRules = {
  whyNot: (question, { choices = [] }) =>
    choices.length === question.prompts?.length ? whyNotChoose(question, choices) : MATCH_ALL,
  isRight: followsKey,
  describe,
  describeKey: (question) => describe(question, { choices: question.correct }),
  groupOf: describe,
  rightAnswer: ({ correct }) => ({ choices: correct }),
  guess: ({ choices, prompts = [] }, random) => {
    const order = random.shuffled(choices.keys());
    return { choices: prompts.map((_, at) => order[at % order.length]) };
  },
};
