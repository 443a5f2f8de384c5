import type { Reply, ReportQuestion } from './report.ts';

export type Mark = 'right' | 'wrong' | 'silent' | 'absent';

export interface Totals {
  asked: number;
  right: number;
  wrong: number;
  silent: number;
  /** Nothing if nobody was asked. */
  percentRight: number | undefined;
  /** The mean over the answers given, to a tenth. */
  seconds: number | undefined;
}

export function markOf({ correct }: ReportQuestion, reply: Reply = 'absent'): Mark {
  if (typeof reply === 'string') return reply;
  return correct.includes(reply.choice) ? 'right' : 'wrong';
}

export function totalsOf(pairs: readonly (readonly [ReportQuestion, Reply])[]): Totals {
  const marks = pairs.map(([question, reply]) => markOf(question, reply));
  const counted = (mark: Mark): number => marks.filter((each) => each === mark).length;
  const [right, wrong, silent] = [counted('right'), counted('wrong'), counted('silent')];
  const asked = right + wrong + silent;
  const times = pairs.flatMap(([, reply]) => (typeof reply === 'object' ? [reply.ms] : []));
  const meanMs = times.reduce((sum, ms) => sum + ms, 0) / times.length;
  return {
    asked,
    right,
    wrong,
    silent,
    percentRight: asked > 0 ? Math.round((100 * right) / asked) : undefined,
    seconds: times.length > 0 ? Math.round(meanMs / 100) / 10 : undefined,
  };
}

export function questionTotals(question: ReportQuestion): Totals {
  return totalsOf(question.replies.map((reply) => [question, reply]));
}

/** How many gave each choice. */
export function spreadOf({ choices, replies }: ReportQuestion): number[] {
  return choices.map(
    (_, index) =>
      replies.filter((each) => typeof each === 'object' && each.choice === index).length,
  );
}

export function commonestMistake(
  question: ReportQuestion,
): { text: string; count: number } | undefined {
  const wrong = spreadOf(question).map((count, at) => (question.correct.includes(at) ? 0 : count));
  const count = Math.max(...wrong);
  return count > 0 ? { text: question.choices[wrong.indexOf(count)], count } : undefined;
}
