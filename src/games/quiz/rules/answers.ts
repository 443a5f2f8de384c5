// The rules of one question, which are the same in every mode.

import { msg, type Text } from '../../../engine/messages.ts';
import type { Random } from '../../../engine/random.ts';
import { plainLine } from '../../../engine/text.ts';
import { picturesIn } from '../questions/picture.ts';
import { letterOf, type Question } from '../questions/question.ts';
import { richInView } from '../questions/rich.ts';
import {
  DIE_FACES,
  type QuestionView,
  type SharedSetup,
  type SharedState,
  type Stakes,
} from './types.ts';

export type Refusal = Text | undefined;

export const NO_SEAT = msg('quiz.refusal.noSeat', 'You have no seat in this game.');
export const NOBODY_THERE = msg('quiz.refusal.nobodyThere', 'Nobody sits there.');
export const NO_QUESTION = msg('quiz.refusal.noQuestion', 'No question is open.');

export function openQuestion({ phase, question }: SharedState): Question | null {
  return phase === 'question' ? question : null;
}

export function whyNotDeal({ phase, setup }: SharedState, { choices }: Question): Refusal {
  if (phase !== 'deal') return msg('quiz.refusal.notDue', 'No question is due.');
  if (choices.length <= setup.maxChoices) return undefined;
  return msg('quiz.refusal.tooManyChoices', 'At most {most} choices are allowed.', {
    most: setup.maxChoices,
  });
}

export function whyNotChoose({ choices }: Question, choice: number): Refusal {
  if (choice < choices.length) return undefined;
  return msg('quiz.refusal.noChoice', 'There is no choice {letter}.', { letter: letterOf(choice) });
}

export function whyNotMoveOn({ phase }: SharedState): Refusal {
  if (phase !== 'roll' && phase !== 'deal') return undefined;
  return msg('quiz.refusal.wait', 'Wait for the question.');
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

export function withoutKey(question: Question, isRevealed = false): QuestionView {
  const { text, choices, topic, level } = question;
  return {
    text,
    choices,
    topic: topic ?? null,
    level: level ?? null,
    ...richInView(question, isRevealed),
    ...picturesIn(question, 'text'),
  };
}

/** The question and its choices on one line, for the log. */
export function questionLogLine({ text, choices }: Question): string {
  const lettered = choices.map((choice, index) => `${letterOf(index)}) ${choice}`);
  return plainLine([text, ...lettered].join(' '));
}
