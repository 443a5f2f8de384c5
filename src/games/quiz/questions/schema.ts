// Checks a question from a file or a peer. Its messages are the reasons that a teacher reads for a
// skipped question.

import * as v from 'valibot';
import { english, type Message, msg, type Text } from '../../../engine/messages.ts';
import { integer } from '../../../engine/parse.ts';
import { plainLine } from '../../../engine/text.ts';
import { readingsOf } from './kinds/numeral.ts';
import { MAX_PICTURES, picturesSchema } from './picture.ts';
import {
  isTyped,
  KINDS,
  LEVELS,
  MAX_ACCEPTED,
  MAX_CHOICES,
  MAX_LENGTH,
  MAX_RICH_LENGTH,
  MAX_SECONDS,
  MIN_CHOICES,
  type Question,
} from './question.ts';
import { withTidyRich } from './rich.ts';

type Issue = v.BaseIssue<unknown>;

/** Valibot's issues can only hold strings. */
const reasons = new WeakMap<Issue, Message>();

function because(reason: Message): (issue: Issue) => string {
  return (issue) => {
    reasons.set(issue, reason);
    return english(reason);
  };
}

/** Why `questionSchema` raised this issue. */
export function reasonFor(issue: Issue): Text {
  return reasons.get(issue) ?? issue.message;
}

/** Line breaks and indentation stay, because a question may quote code. */
function plainText(text: string): string {
  const lines = text.replaceAll('\t', '  ').split(/\r\n?|\n/);
  return lines.map(plainLine).join('\n').trim();
}

function textPart(part: 'text' | 'choice' | 'explanation' | 'topic'): v.GenericSchema<string> {
  const most = MAX_LENGTH[part];
  const notText = msg(
    'quiz.skip.notText',
    '{part, select, text {the question is not text} choice {a choice is not text} ' +
      'explanation {the explanation is not text} other {the topic is not text}}',
    { part },
  );
  const empty = msg(
    'quiz.skip.empty',
    '{part, select, text {the question is empty} choice {a choice is empty} ' +
      'explanation {the explanation is empty} other {the topic is empty}}',
    { part },
  );
  const tooLong = msg(
    'quiz.skip.tooLong',
    '{part, select, text {the question is longer than {most} characters} ' +
      'choice {a choice is longer than {most} characters} ' +
      'explanation {the explanation is longer than {most} characters} ' +
      'other {the topic is longer than {most} characters}}',
    { part, most },
  );
  return v.pipe(
    v.string(because(notText)),
    v.transform(plainText),
    v.nonEmpty(because(empty)),
    v.maxLength(most, because(tooLong)),
  );
}

export const NOT_A_QUESTION = msg('quiz.skip.notAQuestion', 'it is not a question');
const NOT_A_LIST = msg('quiz.skip.choicesNotAList', 'the choices are not a list');
const TOO_FEW = msg('quiz.skip.fewChoices', 'there are fewer than {least} choices', {
  least: MIN_CHOICES,
});
const TOO_MANY = msg('quiz.skip.manyChoices', 'there are more than {most} choices', {
  most: MAX_CHOICES,
});
const NOT_AN_INDEX = msg(
  'quiz.skip.notAnIndex',
  '"correct" must number a choice, counted from 0, unquoted',
);
const NONE_RIGHT = msg('quiz.skip.noneRight', 'no choice is right');
const BAD_TIME = msg('quiz.skip.time', 'the time must be 1 to {most} whole seconds', {
  most: MAX_SECONDS,
});
const BAD_LEVEL = msg('quiz.skip.level', 'the level must be easy, medium or hard');
const BAD_PICTURES = msg('quiz.skip.pictures', '"pictures" must list at most {most} pictures', {
  most: MAX_PICTURES,
});
const BAD_ORDER = msg('quiz.skip.keepOrder', '"keepOrder" must be true or false');
const UNCLEAR_KEY = msg('quiz.skip.unclearKey', 'a right and a wrong choice read the same');
const BAD_KIND = msg('quiz.skip.kind', '"kind" must be choice, all, text, number, order or match');
const BAD_EXACT = msg('quiz.skip.exact', '"exact" must be true or false');
const BAD_TOLERANCE = msg('quiz.skip.tolerance', 'the tolerance must be a number, 0 or more');
const NOT_A_NUMBER = msg('quiz.skip.notOneNumber', 'the answer must be one number');
const UNCLEAR_COMMA = msg(
  'quiz.skip.unclearComma',
  'the comma in the answer may mark decimals or thousands: write a point, or leave it out',
);
const UNORDERED = msg('quiz.skip.unordered', 'the right order must name every item once');
const TOO_MANY_ACCEPTED = msg('quiz.skip.manyAccepted', 'there are more than {most} answers', {
  most: MAX_ACCEPTED,
});
const UNPAIRED = msg(
  'quiz.skip.unpaired',
  'there must be {least} to {most} prompts, each with its match',
  { least: MIN_CHOICES, most: MAX_CHOICES },
);

export function missingField(field: string): Message {
  return msg('quiz.skip.missing', '{field} is missing', { field });
}

const choices = v.array(textPart('choice'), because(NOT_A_LIST));
const correct = v.array(
  v.message(integer(0, MAX_ACCEPTED - 1), because(NOT_AN_INDEX)),
  because(NOT_AN_INDEX),
);
const tolerance = v.message(v.pipe(v.number(), v.finite(), v.minValue(0)), because(BAD_TOLERANCE));

const BAD_RICH = msg(
  'quiz.skip.rich',
  '"rich" must hold Markdown texts, of at most {text} characters or {choice} for a choice',
  MAX_RICH_LENGTH,
);

function markdown(most: number): v.GenericSchema<string> {
  const text = v.pipe(v.string(), v.transform(plainText), v.maxLength(most));
  return v.message(text, because(BAD_RICH));
}

const markdownList = v.array(v.nullable(markdown(MAX_RICH_LENGTH.choice)), because(BAD_RICH));
export const richSchema = v.object(
  {
    text: v.optional(markdown(MAX_RICH_LENGTH.text)),
    choices: v.optional(markdownList),
    prompts: v.optional(markdownList),
    explanation: v.optional(markdown(MAX_RICH_LENGTH.explanation)),
  },
  because(BAD_RICH),
);

/** Drops what its kind has no use for. */
function tidied({ kind, prompts, tolerance, exact, ...rest }: Question): Question {
  const question: Question = kind && kind !== 'choice' ? { kind, ...rest } : rest;
  if (kind === 'match') return { ...question, prompts };
  question.correct = [...new Set(question.correct)];
  if (kind === 'number') question.tolerance = tolerance ?? 0;
  if (kind === 'text' && exact) question.exact = true;
  return question;
}

function keyIsInRange({ choices, correct }: Question): boolean {
  return correct.every((index) => index < choices.length);
}

function keyIsClear({ kind, choices, correct }: Question): boolean {
  if (kind === 'match') return true;
  const rightTexts = correct.map((index) => choices[index]);
  return choices.every((text, index) => correct.includes(index) || !rightTexts.includes(text));
}

function isOneNumber({ choices }: Question): boolean {
  return choices.length === 1 && readingsOf(choices[0]).length > 0;
}

function isPaired({ prompts = [], correct }: Question): boolean {
  const { length } = prompts;
  return length === correct.length && length >= MIN_CHOICES && length <= MAX_CHOICES;
}

function rule(
  holds: (question: Question) => boolean,
  reason: Message,
): v.GenericValidation<Question> {
  return v.check(holds, because(reason));
}

export const questionSchema: v.GenericSchema<unknown, Question> = v.pipe(
  v.object(
    {
      kind: v.optional(v.picklist(KINDS, because(BAD_KIND))),
      text: textPart('text'),
      choices,
      correct,
      prompts: v.optional(v.array(textPart('choice'), because(UNPAIRED))),
      tolerance: v.optional(tolerance),
      exact: v.optional(v.boolean(because(BAD_EXACT))),
      explanation: v.optional(textPart('explanation')),
      pictures: v.optional(v.message(picturesSchema, because(BAD_PICTURES))),
      seconds: v.optional(v.message(integer(1, MAX_SECONDS), because(BAD_TIME))),
      topic: v.optional(textPart('topic')),
      level: v.optional(v.picklist(LEVELS, because(BAD_LEVEL))),
      keepOrder: v.optional(v.boolean(because(BAD_ORDER))),
      rich: v.optional(richSchema),
    },
    (issue) => because(issue.path ? missingField(issue.expected) : NOT_A_QUESTION)(issue),
  ),
  v.transform((asked) => withTidyRich(tidied(asked))),
  rule((asked) => isTyped(asked) || asked.choices.length >= MIN_CHOICES, TOO_FEW),
  rule((asked) => isTyped(asked) || asked.choices.length <= MAX_CHOICES, TOO_MANY),
  rule(({ choices }) => choices.length <= MAX_ACCEPTED, TOO_MANY_ACCEPTED),
  rule(({ correct }) => correct.length > 0, NONE_RIGHT),
  rule(keyIsInRange, NOT_AN_INDEX),
  rule((asked) => asked.kind !== 'number' || isOneNumber(asked), NOT_A_NUMBER),
  rule(
    ({ kind, choices }) => kind !== 'number' || readingsOf(choices[0]).length < 2,
    UNCLEAR_COMMA,
  ),
  rule((asked) => asked.kind !== 'match' || isPaired(asked), UNPAIRED),
  rule(
    ({ kind, choices, correct }) => kind !== 'order' || correct.length === choices.length,
    UNORDERED,
  ),
  rule(keyIsClear, UNCLEAR_KEY),
);
