// The part of a set-up that is the same in every mode.

import { plainLine, plural } from '../../../engine/text.ts';
import { remarkSentence } from '../formats/load.ts';
import { MAX_CHOICES } from '../questions/question.ts';
import { bankIn } from '../questions/selection.ts';
import { questionsFor } from './house.ts';
import type { QuizRequest } from './modes.ts';
import type { Pace } from './options.ts';
import type { Pauses, Person, SharedSetup } from './types.ts';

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

function skippedNotice(request: QuizRequest): Pick<SharedSetup, 'notice'> {
  const bank = bankIn(request.files);
  if (!bank?.skipped.length) return {};
  const { skipped } = bank;
  return {
    notice: `${plural(skipped.length, 'question')} left out. ${remarkSentence(skipped[0])}`,
  };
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
