import { type AnswerGroup, groupAnswers, kindOf } from '../questions/kinds/index.ts';
import type { Given } from '../questions/kinds/kind.ts';
import type { Reply, ReportQuestion } from './report.ts';

type Mark = 'right' | 'wrong' | 'silent' | 'absent';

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

export function markOf(question: ReportQuestion, reply: Reply = 'absent'): Mark {
  if (typeof reply === 'string') return reply;
  return (reply.right ?? kindOf(question).isRight(question, reply)) ? 'right' : 'wrong';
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

export function answersTo({ replies }: ReportQuestion): Given[] {
  return replies.filter((reply) => typeof reply === 'object');
}

/** Of equally common choices, the one with the earliest letter. */
export function commonestMistake(question: ReportQuestion): AnswerGroup | undefined {
  const answers = answersTo(question).sort((one, other) => (one.choice ?? 0) - (other.choice ?? 0));
  return groupAnswers(question, answers).find(({ right }) => !right);
}
