// The report on a self-paced game, which has the same content as a party's.

import type { ReportDraft } from '../../../ui/presenter.ts';
import { rightCount } from '../rules/self-paced/pupil.ts';
import type { PacedView, Pupil } from '../rules/self-paced/types.ts';
import { type Reply, type Report, reportedQuestion } from './report.ts';

/** A question that a pupil has not reached counts against them only once the room has closed. */
function replyOf({ answers, hasLeft }: Pupil, index: number, isOver: boolean): Reply {
  const isDue = index < answers.length || (isOver && !hasLeft);
  return answers[index] ?? (isDue ? 'silent' : 'absent');
}

/** By right answers alone. With no board, they also stand for the square. */
function playersOf(pupils: Pupil[]): Report['players'] {
  const rivals = pupils.filter(({ hasLeft }) => !hasLeft).map(rightCount);
  return pupils.map((pupil) => {
    const square = rightCount(pupil);
    const place = pupil.hasLeft ? null : rivals.filter((other) => other > square).length + 1;
    return { name: pupil.name, place, square };
  });
}

export function pacedDraft({ sheet, phase }: PacedView): ReportDraft | undefined {
  if (!sheet?.pupils.some(({ answers }) => answers.length > 0)) return undefined;
  const seats = sheet.pupils.flatMap(({ hasLeft, answers }, seat) =>
    hasLeft && answers.length === 0 ? [] : seat,
  );
  const pupils = seats.map((seat) => sheet.pupils[seat]);
  const isOver = phase === 'over';
  const states = pupils.map((one) => [one.name, one.answers.length, rightCount(one), one.hasLeft]);
  const make = (): Report => ({
    version: 1,
    planned: sheet.questions.length,
    players: playersOf(pupils),
    questions: sheet.questions.map((question, index) => {
      const replies = pupils.map((pupil) => replyOf(pupil, index, isOver));
      return reportedQuestion({ turn: index + 1, question }, replies);
    }),
  });
  return { stamp: [isOver, states].join(), seats, make };
}
