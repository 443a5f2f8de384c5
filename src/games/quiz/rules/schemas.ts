// Checks questions, actions and the shared part of a set-up, when they come from a file or a peer.

import * as v from 'valibot';
import { english, type Message } from '../../../engine/messages.ts';
import { integer, parser } from '../../../engine/parse.ts';
import { MOST_NAME_LENGTH } from '../../../engine/room.ts';
import { plainLine } from '../../../engine/text.ts';
import { MAX_CHOICES, MAX_LENGTH, MAX_SECONDS, MIN_CHOICES } from '../questions/question.ts';
import { questionSchema } from '../questions/schema.ts';
import type { QuizTypes } from './modes.ts';
import { MOST_QUESTIONS } from './options.ts';
import { MOST_TEAMS, PAWNS } from './party/pawns.ts';
import { HOST_COMMANDS, type HostAction, MOST_PLAYERS } from './party/types.ts';
import { TICKS_PER_SECOND } from './types.ts';
import type { Verdict } from './verdict.ts';

function line(maxLength: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(maxLength), v.transform(plainLine));
}

const name = line(MOST_NAME_LENGTH);
export const personSchema = v.object({ kind: v.literal('person'), name });
const simulated = v.object({ kind: v.literal('simulated'), name, accuracy: integer(0, 100) });
const pause = integer(0, 60 * TICKS_PER_SECOND);
const seat = integer(0, MOST_PLAYERS - 1);

export const playerSchema = v.variant('kind', [personSchema, simulated]);

const turn = v.optional(integer(1, MOST_QUESTIONS));
const choice = integer(0, MAX_CHOICES - 1);
const typed = line(MAX_LENGTH.choice);

const answer = v.pipe(
  v.object({
    type: v.literal('answer'),
    choice: v.optional(choice),
    choices: v.optional(v.pipe(v.array(choice), v.maxLength(MAX_CHOICES))),
    text: v.optional(typed),
    turn,
  }),
  v.check(
    (sent) =>
      [sent.choice, sent.choices, sent.text].filter((part) => part !== undefined).length === 1,
    'An answer needs one of "choice", "choices" and "text"',
  ),
);

const verdict = v.object({ type: v.picklist(['accept', 'retract']), text: typed, turn });

const hostCommands = [
  v.object({ type: v.picklist(HOST_COMMANDS) }),
  v.object({ type: v.picklist(['show', 'hide']), turn }),
  verdict,
];

export const parseHostCommand = parser<HostAction>('host command', v.variant('type', hostCommands));
export const parseVerdict = parser<Verdict>('host command', verdict);

export const parseAction = parser<QuizTypes['action']>(
  'quiz action',
  v.variant('type', [
    answer,
    ...hostCommands,
    v.object({ type: v.literal('deal'), question: questionSchema }),
    v.object({ type: v.literal('join'), seat, name }),
    v.object({ type: v.literal('rename'), seat, name }),
    v.object({ type: v.picklist(['rejoin', 'away', 'back']), seat }),
    v.object({ type: v.literal('pawn'), pawn: integer(0, PAWNS - 1) }),
    v.object({ type: v.literal('team'), team: integer(0, MOST_TEAMS - 1) }),
    v.object({ type: v.literal('finish') }),
    v.object({
      type: v.picklist(['next', 'timeout']),
      turn: v.optional(integer(0, MOST_QUESTIONS)),
    }),
    v.object({ type: v.literal('forfeit'), seat }),
  ]),
);

function isReadable(message: Message): boolean {
  try {
    return english(message) !== '';
  } catch {
    return false;
  }
}

/** A skipped question's place or reason. Neither holds another message. */
const remarkPart = v.union([
  line(200),
  v.pipe(
    v.object({
      id: v.pipe(v.string(), v.regex(/^quiz\.[\w.]{1,60}$/)),
      icu: line(400),
      values: v.optional(
        v.pipe(v.record(line(20), v.union([line(60), v.number()])), v.maxEntries(4)),
      ),
    }),
    v.check((message) => isReadable(message)),
  ),
]);

export const sharedSetupEntries = {
  bonus: integer(0, 6),
  // Any more, and a pawn could move backwards.
  penalty: integer(0, 1),
  seconds: integer(1, MAX_SECONDS),
  pauses: v.object({ roll: pause, think: pause, reveal: pause, reading: pause }),
  maxChoices: integer(MIN_CHOICES, MAX_CHOICES),
  notice: v.optional(line(200)),
  leftOut: v.optional(v.object({ count: integer(1, 1e6), where: remarkPart, reason: remarkPart })),
};
