// A mark is right answers out of questions asked. Dice, speed and teams have no part in it.
import type { MarkedAnswers, Marksheet } from './marking.ts';

export interface Score {
  right: number;
  asked: number;
}

export function scoreOf(answers: MarkedAnswers = []): Score {
  const asked = answers.filter((answer) => answer !== undefined);
  return { right: asked.filter(({ right }) => right).length, asked: asked.length };
}

export function sumOf(scores: readonly Score[]): Score {
  return scores.reduce(
    (sum, { right, asked }) => ({ right: sum.right + right, asked: sum.asked + asked }),
    { right: 0, asked: 0 },
  );
}

/** From 0 to 1. Someone who was asked nothing has no mark, which is not a mark of 0. */
export function shareOf({ right, asked }: Score): number | undefined {
  return asked > 0 ? right / asked : undefined;
}

export function percentOf({ right, asked }: Score): number {
  return Math.round((100 * right) / asked);
}

/** Those without a mark come last. */
export function lowestFirst(one: Score, other: Score): number {
  return (shareOf(one) ?? 2) - (shareOf(other) ?? 2);
}

export function answersTo({ players }: Marksheet, question: number): MarkedAnswers {
  return players.map(({ answers }) => answers[question]);
}
