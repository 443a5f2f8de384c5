// What Tickcade expects of an outside game's rules. A compiler checks this for the built-in games.
import * as v from 'valibot';
import { isText } from '../../engine/messages.ts';
import { integer } from '../../engine/parse.ts';
import type { Contract } from './guard.ts';

export const text = v.custom(isText, 'Expected a string or a message');
export const method = v.function();

const MOST_SEATS = 10_000;
const choices = v.pipe(v.array(v.object({ value: v.string(), label: text })), v.nonEmpty());
const fieldBase = {
  key: v.pipe(v.string(), v.regex(/^[a-z][a-zA-Z\d]*$/, 'Expected a camelCase name')),
  label: text,
  help: text,
};
const field = v.variant('kind', [
  v.object({ ...fieldBase, kind: v.literal('choice'), choices, default: v.string() }),
  v.object({
    ...fieldBase,
    kind: v.literal('number'),
    default: v.number(),
    min: v.number(),
    max: v.number(),
  }),
  v.object({ ...fieldBase, kind: v.literal('toggle'), default: v.boolean() }),
  v.object({ ...fieldBase, kind: v.literal('text'), default: v.string(), maxLength: v.number() }),
  v.object({ ...fieldBase, kind: v.literal('file'), maxBytes: v.number(), read: method }),
]);
const bot = v.object({ name: v.string(), create: method });
const roomRules = v.object({ leastSeats: v.number(), mostSeats: v.number() });

export const GAME = v.object({
  id: v.string(),
  rulesVersion: integer(0, Number.MAX_SAFE_INTEGER),
  options: v.object({ modes: choices, fields: v.array(field) }),
  setup: method,
  parseSetup: method,
  parseAction: method,
  seats: method,
  start: method,
  act: method,
  waitingOn: method,
  observe: method,
  isOver: method,
  result: method,
  fingerprint: method,
  bots: v.pipe(v.array(bot), v.nonEmpty('Expected at least one bot')),
  actions: v.optional(method),
  imagine: v.optional(method),
  clock: v.optional(v.object({ rate: method, tick: method })),
  room: v.optional(v.record(v.string(), roomRules)),
});

const present = v.nonOptional(v.unknown(), 'Expected a value but received undefined');
const MAY_REFUSE: Contract = { refuses: 'may' };
const PARSER: Contract = { refuses: 'always' };

export const RULES: Contract = {
  members: {
    options: {
      members: { fields: { members: { read: PARSER, parseOther: PARSER, template: {} } } },
    },
    setup: { ...MAY_REFUSE, schema: present },
    parseSetup: PARSER,
    parseAction: PARSER,
    seats: { schema: integer(1, MOST_SEATS) },
    act: { schema: v.optional(text) },
    waitingOn: { schema: v.array(integer(0, MOST_SEATS)) },
    observe: { schema: present },
    imagine: { schema: present },
    actions: { schema: v.array(v.unknown()) },
    result: { schema: v.object({ won: v.boolean(), score: v.pipe(v.number(), v.finite()) }) },
    fingerprint: { schema: present },
    clock: {},
    actors: { members: {} },
    house: { members: { next: MAY_REFUSE } },
    jobs: { members: { run: MAY_REFUSE } },
    bots: {
      members: {
        create: {
          schema: v.object({ decide: method }),
          members: {
            decide: { schema: v.object({ action: present, reason: v.optional(text) }) },
          },
        },
      },
    },
    room: { each: { members: { command: PARSER, signals: { each: PARSER } } } },
  },
};
