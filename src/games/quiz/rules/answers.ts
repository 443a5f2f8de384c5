// The rules of one question, which are the same in every mode.

import type { Random } from '../../../engine/random.ts';
import { plainLine } from '../../../engine/text.ts';
import type { Question } from '../questions/question.ts';
import { letterOf } from '../questions/question.ts';
import type { QuestionView, SharedSetup, Stakes } from './types.ts';
import { DIE_FACES, type SharedState } from './types.ts';

export type Refusal = string | undefined;

export const NO_SEAT = 'You have no seat in this game.';
export const NOBODY_THERE = 'Nobody sits there.';
export const NO_QUESTION = 'No question is open.';

export function openQuestion({ phase, question }: SharedState): Question | null {
  return phase === 'question' ? question : null;
}

export function whyNotDeal({ phase, setup }: SharedState, { choices }: Question): Refusal {
  if (phase !== 'deal') return 'No question is due.';
  if (choices.length <= setup.maxChoices) return undefined;
  return `At most ${setup.maxChoices} choices are allowed.`;
}

export function whyNotChoose({ choices }: Question, choice: number): Refusal {
  return choice < choices.length ? undefined : `There is no choice ${letterOf(choice)}.`;
}

export function whyNotMoveOn({ phase }: SharedState): Refusal {
  return phase === 'roll' || phase === 'deal' ? 'Wait for the question.' : undefined;
}

/** A null choice means that the time ran out. */
export function isRight({ correct }: Pick<Question, 'correct'>, choice: number | null): boolean {
  return choice !== null && correct.includes(choice);
}

export function rollDie(random: Random): number {
  return random.between(1, DIE_FACES);
}

/** `reached` is where the roll alone would lead. */
export function stakesAt({ bonus, penalty }: SharedSetup, reached: number): Stakes {
  return { right: reached + bonus, wrong: reached - penalty };
}

export function simulatedChoice(question: Question, accuracy: number, random: Random): number {
  const wrong = [...question.choices.keys()].filter((index) => !question.correct.includes(index));
  const knows = random.chance(accuracy / 100) || wrong.length === 0;
  return random.pick(knows ? question.correct : wrong);
}

export function withoutKey({ text, choices, topic, level }: Question): QuestionView {
  return { text, choices, topic: topic ?? null, level: level ?? null };
}

/** The question and its choices on one line, for the log. */
export function questionLogLine({ text, choices }: Question): string {
  const lettered = choices.map((choice, index) => `${letterOf(index)}) ${choice}`);
  return plainLine([text, ...lettered].join(' '));
}
