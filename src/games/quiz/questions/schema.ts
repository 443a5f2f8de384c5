// Checks a question from a file or a peer. Its messages are the reasons that a teacher reads for a
// skipped question.

import * as v from 'valibot';
import { english, type Message, msg, type Text } from '../../../engine/messages.ts';
import { integer } from '../../../engine/parse.ts';
import { plainLine } from '../../../engine/text.ts';
import {
  LEVELS,
  MAX_CHOICES,
  MAX_LENGTH,
  MAX_SECONDS,
  MIN_CHOICES,
  type Question,
} from './question.ts';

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
const BAD_ORDER = msg('quiz.skip.keepOrder', '"keepOrder" must be true or false');
const UNCLEAR_KEY = msg('quiz.skip.unclearKey', 'a right and a wrong choice read the same');

export function missingField(field: string): Message {
  return msg('quiz.skip.missing', '{field} is missing', { field });
}

const choices = v.pipe(
  v.array(textPart('choice'), because(NOT_A_LIST)),
  v.minLength(MIN_CHOICES, because(TOO_FEW)),
  v.maxLength(MAX_CHOICES, because(TOO_MANY)),
);

const correct = v.pipe(
  v.array(v.message(integer(0, MAX_CHOICES - 1), because(NOT_AN_INDEX)), because(NOT_AN_INDEX)),
  v.nonEmpty(because(NONE_RIGHT)),
  v.transform((indexes) => [...new Set(indexes)]),
);

function keyIsInRange({ choices, correct }: Question): boolean {
  return correct.every((index) => index < choices.length);
}

function keyIsClear({ choices, correct }: Question): boolean {
  const rightTexts = correct.map((index) => choices[index]);
  return choices.every((text, index) => correct.includes(index) || !rightTexts.includes(text));
}

export const questionSchema: v.GenericSchema<unknown, Question> = v.pipe(
  v.object(
    {
      text: textPart('text'),
      choices,
      correct,
      explanation: v.optional(textPart('explanation')),
      seconds: v.optional(v.message(integer(1, MAX_SECONDS), because(BAD_TIME))),
      topic: v.optional(textPart('topic')),
      level: v.optional(v.picklist(LEVELS, because(BAD_LEVEL))),
      keepOrder: v.optional(v.boolean(because(BAD_ORDER))),
    },
    (issue) => because(issue.path ? missingField(issue.expected) : NOT_A_QUESTION)(issue),
  ),
  v.check((asked) => keyIsInRange(asked), because(NOT_AN_INDEX)),
  v.check((asked) => keyIsClear(asked), because(UNCLEAR_KEY)),
);
