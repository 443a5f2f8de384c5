import * as v from 'valibot';
import { integer, parser } from '../../../../engine/parse.ts';
import { questionsFor } from '../house.ts';
import type { QuizRequest } from '../modes.ts';
import { MOST_QUESTIONS } from '../options.ts';
import { playerSchema, sharedSetupEntries } from '../schemas.ts';
import { nameOr, person, sharedSetup } from '../setup.ts';
import { type Simulated, TICKS_PER_SECOND } from '../types.ts';
import { MOST_TEAMS } from './pawns.ts';
import { CHASE } from './scoring.ts';
import { MOST_PLAYERS, type PartySetup } from './types.ts';

const LINE_UP_TICKS = 20 * TICKS_PER_SECOND;
const RIVAL_NAMES = 'Bit Byte Nibble Pixel Cache Kernel Token Socket Mutex'.split(' ');

function playersOf({ options, names }: QuizRequest): PartySetup['players'] {
  if (names) return names.map(person);
  const rivals = RIVAL_NAMES.slice(0, options.rivals).map(
    (name): Simulated => ({ kind: 'simulated', name, accuracy: options.accuracy }),
  );
  return [person(nameOr(options.name, 'Player 1')), ...rivals];
}

/** None of these is in a set-up of the default options. */
function extrasOf({ options, names }: QuizRequest): Pick<PartySetup, 'chase' | 'teams' | 'lineUp'> {
  const isChase = options.scoring === 'chase';
  const count = options.teams;
  return {
    ...(isChase && { chase: CHASE }),
    ...(count > 0 && { teams: { count, chosen: options.teamChoice === 'chosen' } }),
    ...(names && (isChase || count > 0) && { lineUp: LINE_UP_TICKS }),
  };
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
    ...extrasOf(request),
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
    chase: v.optional(
      v.object({
        wrong: integer(0, 1),
        mostStreak: integer(0, 6),
        gap: integer(1, 100),
        mostCatchUp: integer(0, 6),
      }),
    ),
    teams: v.optional(v.object({ count: integer(1, MOST_TEAMS), chosen: v.boolean() })),
    lineUp: v.optional(integer(1, 60 * TICKS_PER_SECOND)),
  }),
);
