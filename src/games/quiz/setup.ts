import type { Request } from '../../engine/game.ts';
import { plainLine } from '../../engine/text.ts';
import { bankOf, questionsFor } from './house.ts';
import { MAX_CHOICES } from './limits.ts';
import type { Pace, QuizOptions } from './options.ts';
import type { Pauses, Person, Setup, Types } from './types.ts';

const PAUSES: Record<Pace, Pauses> = {
  relaxed: { roll: 14, think: 30, reveal: 60, reading: 90 },
  normal: { roll: 9, think: 10, reveal: 35, reading: 50 },
  brisk: { roll: 3, think: 5, reveal: 20, reading: 25 },
};

export function nameOr(typed: string, fallback: string): string {
  return plainLine(typed).trim() || fallback;
}

function opponentOf({ opponent, opponentName, accuracy }: QuizOptions): Setup['players'][1] {
  if (opponent === 'human') return { kind: 'person', name: nameOr(opponentName, 'Player 2') };
  return { kind: 'simulated', name: nameOr(opponentName, 'Computer'), accuracy };
}

function playersOf({ options, names }: Request<Types>): Setup['players'] {
  const person = (name: string): Person => ({ kind: 'person', name });
  if (names) return [person(names[0]), person(names[1])];
  return [person(nameOr(options.name, 'Player 1')), opponentOf(options)];
}

function skippedNotice(request: Request<Types>): Pick<Setup, 'notice'> {
  const bank = bankOf(request);
  if (!bank?.skipped.length) return {};
  const { questions, skipped } = bank;
  const count = `Skipped ${skipped.length} of ${questions.length + skipped.length}`;
  return { notice: `${count}: in ${skipped[0].where}, ${skipped[0].reason}.` };
}

export function sharedSetup(request: Request<Types>): Omit<Setup, 'players' | 'goal'> {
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

export function setupFor(request: Request<Types>): Setup {
  return { players: playersOf(request), goal: 20, ...sharedSetup(request) };
}
