// The rules of one question, which are the same in every mode.

import { msg, type Text } from '../../../engine/messages.ts';
import type { Random } from '../../../engine/random.ts';
import { plainLine } from '../../../engine/text.ts';
import { kindOf, rightAnswerOf } from '../questions/kinds/index.ts';
import type { Given } from '../questions/kinds/kind.ts';
import { picturesIn } from '../questions/picture.ts';
import { isTyped, letterOf, type Question } from '../questions/question.ts';
import { richInView } from '../questions/rich.ts';
import {
  type Dealing,
  DIE_FACES,
  type QuestionView,
  type SharedSetup,
  type SharedState,
  type Stakes,
} from './types.ts';

/** How often a simulated player guesses in search of a wrong answer. There may be none. */
const MOST_GUESSES = 20;

export type Refusal = Text | undefined;

export const NO_SEAT = msg('quiz.refusal.noSeat', 'You have no seat in this game.');
export const NOBODY_THERE = msg('quiz.refusal.nobodyThere', 'Nobody sits there.');
export const NO_QUESTION = msg('quiz.refusal.noQuestion', 'No question is open.');
export const STILL_OPEN = msg('quiz.refusal.stillOpen', 'The question is still open.');
export const ONLY_HOST = msg('quiz.refusal.onlyHost', 'Only the host can do that.');
export const ONLY_PLAYER = msg('quiz.refusal.onlyPlayer', 'Only a player can do that.');
export const NOT_NEXT_SEAT = msg('quiz.refusal.notNextSeat', 'That seat is not the next one.');
export const QUESTION_CLOSED = msg('quiz.refusal.closed', 'That question is closed.');

export function openQuestion({ phase, question }: SharedState): Question | null {
  return phase === 'question' ? question : null;
}

export function fitsIn(question: Question, maxChoices: number): boolean {
  return isTyped(question) || question.choices.length <= maxChoices;
}

export function whyNotDeal({ phase, setup }: Dealing, question: Question): Refusal {
  if (phase !== 'deal') return msg('quiz.refusal.notDue', 'No question is due.');
  if (fitsIn(question, setup.maxChoices)) return undefined;
  return msg('quiz.refusal.tooManyChoices', 'At most {most} choices are allowed.', {
    most: setup.maxChoices,
  });
}

/** The answer alone, out of an action or a record that holds it. */
export function givenIn({ choice, choices, text }: Given): Given {
  if (choice !== undefined) return { choice };
  return choices ? { choices } : { text };
}

export function whyNotMoveOn({ phase }: Dealing): Refusal {
  if (phase !== 'roll' && phase !== 'deal') return undefined;
  return msg('quiz.refusal.wait', 'Wait for the question.');
}

export function rollDie(random: Random): number {
  return random.between(1, DIE_FACES);
}

/** `reached` is where the roll alone would lead. */
export function stakesAt({ bonus, penalty }: SharedSetup, reached: number): Stakes {
  return { right: reached + bonus, wrong: reached - penalty };
}

export function simulatedAnswer(question: Question, accuracy: number, random: Random): Given {
  const kind = kindOf(question);
  const knows = random.chance(accuracy / 100);
  if (!question.kind) {
    const wrong = [...question.choices.keys()].filter((index) => !question.correct.includes(index));
    return { choice: random.pick(knows || wrong.length === 0 ? question.correct : wrong) };
  }
  const guesses = Array.from({ length: knows ? 0 : MOST_GUESSES }, () =>
    kind.guess(question, random),
  );
  return guesses.find((guess) => !kind.isRight(question, guess)) ?? kind.rightAnswer(question);
}

export function withoutKey(question: Question, isRevealed = false): QuestionView {
  const { kind, text, choices, prompts, exact, tolerance, topic, level } = question;
  return {
    ...(kind && { kind }),
    text,
    choices: isTyped(question) && !isRevealed ? [] : choices,
    ...(prompts && { prompts }),
    ...(exact && { exact }),
    ...(isRevealed && tolerance ? { tolerance } : {}),
    topic: topic ?? null,
    level: level ?? null,
    ...richInView(question, isRevealed),
    ...picturesIn(question, 'text'),
  };
}

/** The question and its choices on one line, for the log. Every player gets it. */
export function questionLogLine(question: Question): string {
  const { text, prompts = [], choices } = question;
  const numbered = prompts.map((prompt, index) => `${index + 1}) ${prompt}`);
  const lettered = choices.map((choice, index) => `${letterOf(index)}) ${choice}`);
  return plainLine([text, ...numbered, ...(isTyped(question) ? [] : lettered)].join(' '));
}

/** The key of a question that no one letter answers, for the log. */
export function keyLogLine(question: Question): string {
  return `The answer is ${plainLine(rightAnswerOf(question))}`;
}
