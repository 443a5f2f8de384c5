// The part of a set-up that is the same in every mode.

import { english, msg, type Text } from '../../../engine/messages.ts';
import { plainLine } from '../../../engine/text.ts';
import { remarkSentence, textOf } from '../formats/load.ts';
import { MAX_CHOICES } from '../questions/question.ts';
import { bankIn } from '../questions/selection.ts';
import { questionsFor } from './house.ts';
import type { QuizRequest } from './modes.ts';
import type { Pace } from './options.ts';
import type { LeftOut, Pauses, Person, SharedSetup, SharedView } from './types.ts';

const PAUSES: Record<Pace, Pauses> = {
  relaxed: { roll: 14, think: 30, reveal: 60, reading: 90 },
  normal: { roll: 9, think: 10, reveal: 35, reading: 50 },
  brisk: { roll: 3, think: 5, reveal: 20, reading: 25 },
};

export function person(name: string): Person {
  return { kind: 'person', name };
}

export function nameOr(typed: string, fallback: string): string {
  return plainLine(typed).trim() || fallback;
}

export function leftOutNotice({ count, ...first }: LeftOut): Text {
  return msg(
    'quiz.leftOut',
    '{count, plural, one {# question} other {# questions}} left out. {first}',
    { count, first: remarkSentence(first) },
  );
}

function skippedNotice({ files }: QuizRequest): Pick<SharedSetup, 'notice' | 'leftOut'> {
  const skipped = bankIn(files)?.skipped ?? [];
  if (skipped.length === 0) return {};
  const leftOut = { count: skipped.length, ...textOf(skipped[0]) };
  return { notice: english(leftOutNotice(leftOut)), leftOut };
}

export function noticeOf(
  setup: Pick<SharedSetup, 'notice' | 'leftOut'>,
): Pick<SharedView, 'notice' | 'leftOut'> {
  const { notice = null, leftOut } = setup;
  return leftOut ? { notice, leftOut } : { notice };
}

export function sharedSetup(request: QuizRequest): SharedSetup {
  const { options } = request;
  // Refuses an empty selection now, and not at the first question.
  questionsFor(request);
  return {
    bonus: 2,
    penalty: 1,
    seconds: options.seconds,
    pauses: PAUSES[options.pace],
    maxChoices: MAX_CHOICES,
    ...skippedNotice(request),
  };
}
