// Checks questions, actions and the shared part of a set-up, when they come from a file or a peer.
import * as v from 'valibot';
import { integer, parser } from '../../../engine/parse.ts';
import { plainLine } from '../../../engine/text.ts';
import {
  LEVELS,
  MAX_CHOICES,
  MAX_LENGTH,
  MAX_SECONDS,
  MIN_CHOICES,
  type Question,
} from '../questions/question.ts';
import type { QuizTypes } from './modes.ts';
import { HOST_COMMANDS, MOST_PLAYERS, MOST_QUESTIONS } from './party/types.ts';
import { TICKS_PER_SECOND } from './types.ts';

/** Line breaks and indentation stay, because a question may quote code. */
function plainText(text: string): string {
  const lines = text.replaceAll('\t', '  ').split(/\r\n?|\n/);
  return lines.map(plainLine).join('\n').trim();
}

/** The messages here are the reasons that a teacher reads for a skipped question. */
function questionText(what: string, maxLength: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(`${what} is not text`),
    v.transform(plainText),
    v.nonEmpty(`${what} is empty`),
    v.maxLength(maxLength, `${what} is longer than ${maxLength} characters`),
  );
}

const choices = v.pipe(
  v.array(questionText('a choice', MAX_LENGTH.choice), 'the choices are not a list'),
  v.minLength(MIN_CHOICES, `there are fewer than ${MIN_CHOICES} choices`),
  v.maxLength(MAX_CHOICES, `there are more than ${MAX_CHOICES} choices`),
);

const NOT_AN_INDEX = '"correct" must number a choice, counted from 0, unquoted';

const correct = v.pipe(
  v.array(v.message(integer(0, MAX_CHOICES - 1), NOT_AN_INDEX), NOT_AN_INDEX),
  v.nonEmpty('no choice is right'),
  v.transform((indexes) => [...new Set(indexes)]),
);

function keyIsClear({ choices, correct }: Question): boolean {
  const rightTexts = correct.map((index) => choices[index]);
  return choices.every((text, index) => correct.includes(index) || !rightTexts.includes(text));
}

export const questionSchema: v.GenericSchema<unknown, Question> = v.pipe(
  v.object(
    {
      text: questionText('the question', MAX_LENGTH.text),
      choices,
      correct,
      explanation: v.optional(questionText('the explanation', MAX_LENGTH.explanation)),
      seconds: v.optional(
        v.message(integer(1, MAX_SECONDS), `the time must be 1 to ${MAX_SECONDS} whole seconds`),
      ),
      topic: v.optional(questionText('the topic', MAX_LENGTH.topic)),
      level: v.optional(v.picklist(LEVELS, 'the level must be easy, medium or hard')),
    },
    (issue) => (issue.path ? `${issue.expected} is missing` : 'it is not a question'),
  ),
  v.check((asked) => asked.correct.every((index) => index < asked.choices.length), NOT_AN_INDEX),
  v.check((asked) => keyIsClear(asked), 'a right and a wrong choice read the same'),
);

function line(maxLength: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(maxLength), v.transform(plainLine));
}

const name = line(MAX_LENGTH.name);
export const personSchema = v.object({ kind: v.literal('person'), name });
const simulated = v.object({ kind: v.literal('simulated'), name, accuracy: integer(0, 100) });
const pause = integer(0, 60 * TICKS_PER_SECOND);
const seat = integer(0, MOST_PLAYERS - 1);

export const playerSchema = v.variant('kind', [personSchema, simulated]);

export const parseAction = parser<QuizTypes['action']>(
  'quiz action',
  v.variant('type', [
    v.object({
      type: v.literal('answer'),
      choice: integer(0, MAX_CHOICES - 1),
      turn: v.optional(integer(1, MOST_QUESTIONS)),
    }),
    v.object({ type: v.picklist(HOST_COMMANDS) }),
    v.object({ type: v.literal('deal'), question: questionSchema }),
    v.object({ type: v.literal('join'), seat, name }),
    v.object({ type: v.literal('forfeit'), seat }),
  ]),
);

export const sharedSetupEntries = {
  bonus: integer(0, 6),
  // Any more, and a pawn could move backwards.
  penalty: integer(0, 1),
  seconds: integer(1, MAX_SECONDS),
  pauses: v.object({ roll: pause, think: pause, reveal: pause, reading: pause }),
  maxChoices: integer(MIN_CHOICES, MAX_CHOICES),
  notice: v.optional(line(200)),
};
