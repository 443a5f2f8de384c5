// How far an answer moves a pawn, and who stands where.

import type { Chase, PartySetup, Progress } from './types.ts';

export const CHASE: Chase = { wrong: 1, mostStreak: 2, gap: 4, mostCatchUp: 3 };

interface Attempt {
  roll: number;
  /** Right answers in a row, this one included. So it is 0 for a wrong answer, or none. */
  streak: number;
  /** Squares behind the leader. */
  behind: number;
}

/** It is never more than the gap, so a miss cannot pay and a faultless player cannot be passed. */
export function catchUpOf({ gap, mostCatchUp }: Chase, behind: number): number {
  return Math.min(mostCatchUp, Math.floor(Math.max(0, behind) / gap));
}

export function stepOf({ bonus, penalty, chase }: PartySetup, attempt: Attempt): number {
  const { roll, streak, behind } = attempt;
  if (streak === 0) return chase ? chase.wrong : roll - penalty;
  if (!chase) return roll + bonus;
  return roll + bonus + Math.min(chase.mostStreak, streak - 1) + catchUpOf(chase, behind);
}

/** A faultless game ends exactly on the last square, so nobody runs out of board. */
export function goalOf(setup: PartySetup, rolls: number[]): number {
  return rolls.reduce(
    (sum, roll, index) => sum + stepOf(setup, { roll, streak: index + 1, behind: 0 }),
    0,
  );
}

/** Takes them best first. Those that `compare` cannot tell apart share a place. */
export function givePlaces<T extends Progress>(
  sorted: T[],
  compare: (one: T, other: T) => number,
): void {
  for (const [index, runner] of sorted.entries()) {
    const ahead = sorted[index - 1];
    runner.place = ahead && compare(ahead, runner) === 0 ? ahead.place : index + 1;
  }
}

/** Adds the places that `move` gains or loses each of them to `climbed`. */
export function countClimbs(runners: Progress[], move: () => void): void {
  const places = runners.map(({ place }) => place);
  move();
  for (const [index, runner] of runners.entries()) {
    const [was, now] = [places[index], runner.place];
    if (was !== null && now !== null) runner.climbed = (runner.climbed ?? 0) + was - now;
  }
}
