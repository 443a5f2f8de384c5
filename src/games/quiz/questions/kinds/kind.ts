// What each kind of question must be able to do with an answer.

import { msg, type Text } from '../../../../engine/messages.ts';
import type { Random } from '../../../../engine/random.ts';
import { letterOf, type Question } from '../question.ts';

/** An answer as a player sends it. It has the one member that its kind reads. */
export interface Given {
  choice?: number;
  choices?: number[];
  text?: string;
}

/** As much as an open question shows. */
export type Asked = Pick<Question, 'kind' | 'choices' | 'prompts'>;
export type Keyed = Asked & Pick<Question, 'correct' | 'tolerance' | 'exact'>;

export interface KindRules {
  /** Why this cannot be an answer. It must not depend on the key. */
  whyNot(question: Asked, given: Given): Text | undefined;
  isRight(question: Keyed, given: Given): boolean;
  /** In the question's own words, on one line. */
  describe(question: Asked, given: Given): string;
  describeKey(question: Keyed): string;
  /** The same for answers that count as one. */
  groupOf(question: Keyed, given: Given): string;
  rightAnswer(question: Keyed): Given;
  /** An answer that is never refused, from someone who knows nothing. */
  guess(question: Asked, random: Random): Given;
}

export function whyNotChoose({ choices }: Asked, picked: number[]): Text | undefined {
  const missing = picked.find((choice) => choice >= choices.length);
  if (missing === undefined) return undefined;
  return msg('quiz.refusal.noChoice', 'There is no choice {letter}.', {
    letter: letterOf(missing),
  });
}

export function textsOf({ choices }: Asked, picked: number[] = []): string[] {
  return picked.map((choice) => choices[choice]);
}

/** By their wording, so that two items which read the same can stand for each other. */
export function followsKey(question: Keyed, { choices }: Given): boolean {
  const given = textsOf(question, choices);
  return textsOf(question, question.correct).every((text, place) => text === given[place]);
}
