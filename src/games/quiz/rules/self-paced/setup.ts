import * as v from 'valibot';
import { integer, parser } from '../../../../engine/parse.ts';
import { questionsFor } from '../house.ts';
import type { QuizRequest } from '../modes.ts';
import { MOST_QUESTIONS } from '../options.ts';
import { MOST_PLAYERS } from '../party/types.ts';
import { personSchema, sharedSetupEntries } from '../schemas.ts';
import { nameOr, sharedSetup } from '../setup.ts';
import { KEY_TIMES } from './options.ts';
import type { PacedSetup } from './types.ts';

export function setupFor(request: QuizRequest): PacedSetup {
  const { options, names } = request;
  const { bonus, penalty, pauses, seconds, ...shared } = sharedSetup(request);
  return {
    mode: 'self-paced',
    names: [...(names ?? [nameOr(options.name, 'Player 1')])],
    questions: Math.min(options.questions, questionsFor(request).length),
    inRoom: names !== undefined,
    keys: options.reveal,
    seconds: options.timer ? seconds : null,
    ...shared,
  };
}

const { seconds, maxChoices, notice, leftOut } = sharedSetupEntries;

export const parseSetup = parser<PacedSetup>(
  'quiz set-up',
  v.pipe(
    v.object({
      mode: v.literal('self-paced'),
      names: v.pipe(v.array(personSchema.entries.name), v.maxLength(MOST_PLAYERS)),
      questions: integer(1, MOST_QUESTIONS),
      inRoom: v.boolean(),
      keys: v.picklist(KEY_TIMES),
      seconds: v.nullable(seconds),
      maxChoices,
      notice,
      leftOut,
    }),
    v.check(({ inRoom, names }) => inRoom || names.length === 1, 'A solo game has one player'),
  ),
);
