import { plainLine, plural } from '../../../engine/text.ts';
import { remarkSentence } from '../formats/load.ts';
import { MAX_CHOICES } from '../questions/limits.ts';
import { bankOf, questionsFor } from './house.ts';
import type { QuizRequest } from './modes.ts';
import type { Pace } from './options.ts';
import type { Pauses, SharedSetup } from './types.ts';

const PAUSES: Record<Pace, Pauses> = {
  relaxed: { roll: 14, think: 30, reveal: 60, reading: 90 },
  normal: { roll: 9, think: 10, reveal: 35, reading: 50 },
  brisk: { roll: 3, think: 5, reveal: 20, reading: 25 },
};

export function nameOr(typed: string, fallback: string): string {
  return plainLine(typed).trim() || fallback;
}

function skippedNotice(request: QuizRequest): Pick<SharedSetup, 'notice'> {
  const bank = bankOf(request);
  if (!bank?.skipped.length) return {};
  const { skipped } = bank;
  return {
    notice: `${plural(skipped.length, 'question')} left out. ${remarkSentence(skipped[0])}`,
  };
}

export function sharedSetup(request: QuizRequest): SharedSetup {
  const { options } = request;
  // Refuses an empty selection now, and not at the first question.
  questionsFor(request, MAX_CHOICES);
  return {
    bonus: 2,
    penalty: 1,
    seconds: options.seconds,
    pauses: PAUSES[options.pace],
    maxChoices: MAX_CHOICES,
    ...skippedNotice(request),
  };
}
