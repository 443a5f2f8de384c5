import * as v from 'valibot';
import { integer, parser } from '../../../../engine/parse.ts';
import { questionsFor } from '../house.ts';
import type { QuizRequest } from '../modes.ts';
import { MOST_QUESTIONS } from '../options.ts';
import { playerSchema, sharedSetupEntries } from '../schemas.ts';
import { nameOr, person, sharedSetup } from '../setup.ts';
import type { Simulated } from '../types.ts';
import { MOST_PLAYERS, type PartySetup } from './types.ts';

const RIVAL_NAMES = 'Bit Byte Nibble Pixel Cache Kernel Token Socket Mutex'.split(' ');

function playersOf({ options, names }: QuizRequest): PartySetup['players'] {
  if (names) return names.map(person);
  const rivals = RIVAL_NAMES.slice(0, options.rivals).map(
    (name): Simulated => ({ kind: 'simulated', name, accuracy: options.accuracy }),
  );
  return [person(nameOr(options.name, 'Player 1')), ...rivals];
}

export function setupFor(request: QuizRequest): PartySetup {
  const { options } = request;
  const inRoom = request.names !== undefined;
  return {
    mode: 'party',
    players: playersOf(request),
    // A short bank makes a short game, so that nothing is asked twice.
    questions: Math.min(options.questions, questionsFor(request).length),
    inRoom,
    hostPaced: inRoom && options.moveOn === 'host',
    ...sharedSetup(request),
  };
}

export const parseSetup = parser<PartySetup>(
  'quiz set-up',
  v.object({
    mode: v.literal('party'),
    players: v.pipe(v.array(playerSchema), v.nonEmpty(), v.maxLength(MOST_PLAYERS)),
    questions: integer(1, MOST_QUESTIONS),
    inRoom: v.boolean(),
    hostPaced: v.boolean(),
    ...sharedSetupEntries,
  }),
);
