import type { Question } from '../questions/question.ts';
import { type SharedSetup, type SharedState, TICKS_PER_SECOND } from './types.ts';

export const HURRY_SECONDS = 5;

/** Every mode opens with the first roll. */
export function firstTurn(setup: SharedSetup): Omit<SharedState<'roll'>, 'setup' | 'random'> {
  const { roll } = setup.pauses;
  return { phase: 'roll', ticksLeft: roll, ticksTotal: roll, turn: 1, question: null };
}

export function enterPhase<Phase extends string>(
  state: SharedState<Phase>,
  phase: NoInfer<Phase>,
  ticks = 0,
): void {
  state.phase = phase;
  state.ticksLeft = ticks;
  state.ticksTotal = ticks;
}

/** True for the one tick at which those who must answer are warned. */
export function isTimeToHurry({ phase, ticksLeft }: SharedState): boolean {
  return phase === 'question' && ticksLeft === HURRY_SECONDS * TICKS_PER_SECOND;
}

export function secondsOf(ticks: number): number {
  return Math.ceil(ticks / TICKS_PER_SECOND);
}

export function answerTicks(setup: SharedSetup, question: Question): number {
  return (question.seconds ?? setup.seconds) * TICKS_PER_SECOND;
}

export function readingTicks({ pauses }: SharedSetup, text: string): number {
  return Math.ceil((text.length * pauses.reading) / 100);
}

export function revealTicks(setup: SharedSetup, explanation = ''): number {
  return setup.pauses.reveal + readingTicks(setup, explanation);
}
