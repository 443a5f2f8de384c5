// The host accepts a typed answer that the bank lacks, or takes that back.

import type { Seat } from '../../../engine/game.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { kindOf } from '../questions/kinds/index.ts';
import type { Given } from '../questions/kinds/kind.ts';
import type { Question } from '../questions/question.ts';

/** It holds for all answers that count as the same. */
export type Verdict = { type: 'accept' | 'retract'; text: string; turn?: number };

export const NOBODY_TYPED = msg('quiz.refusal.nobodyTyped', 'Nobody gave that answer.');
const RIGHT_BY_BANK = msg('quiz.refusal.rightByBank', 'The bank itself accepts that answer.');

/** Of `answers` by seat: those that the verdict holds for, or why it is refused. */
export function seatsJudged(
  question: Question,
  answers: (Given | null | undefined)[],
  verdict: Verdict,
): Seat[] | Text {
  const kind = kindOf(question);
  if (kind.isRight(question, verdict)) return RIGHT_BY_BANK;
  const group = kind.groupOf(question, verdict);
  const seats = answers.flatMap((answer, seat) =>
    answer && kind.groupOf(question, answer) === group ? [seat] : [],
  );
  return seats.length > 0 ? seats : NOBODY_TYPED;
}
