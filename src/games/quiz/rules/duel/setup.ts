import * as v from 'valibot';
import { integer, parser } from '../../../../engine/parse.ts';
import type { QuizRequest } from '../modes.ts';
import type { QuizOptions } from '../options.ts';
import { personSchema, playerSchema, sharedSetupEntries } from '../schemas.ts';
import { nameOr, person, sharedSetup } from '../setup.ts';
import type { DuelSetup } from './types.ts';

const GOAL = 20;

function opponentOf({ opponent, opponentName, accuracy }: QuizOptions): DuelSetup['players'][1] {
  if (opponent === 'human') return person(nameOr(opponentName, 'Player 2'));
  return { kind: 'simulated', name: nameOr(opponentName, 'Computer'), accuracy };
}

function playersOf({ options, names }: QuizRequest): DuelSetup['players'] {
  if (names) return [person(names[0]), person(names[1])];
  return [person(nameOr(options.name, 'Player 1')), opponentOf(options)];
}

export function setupFor(request: QuizRequest): DuelSetup {
  return { players: playersOf(request), goal: GOAL, ...sharedSetup(request) };
}

export const parseSetup = parser<DuelSetup>(
  'quiz set-up',
  v.object({
    players: v.strictTuple([personSchema, playerSchema]),
    goal: integer(10, GOAL),
    ...sharedSetupEntries,
  }),
);
