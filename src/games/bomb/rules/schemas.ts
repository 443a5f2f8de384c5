// Checks set-ups and actions that come from files, bots and other screens.

import * as v from 'valibot';
import { integer, parser } from '../../../engine/parse.ts';
import { MODULE_NAMES, MOST_RULE_SEED_LENGTH, rulesSchema } from '../modules/index.ts';
import type { Range } from '../modules/module.ts';
import { MAX_COMMAND_LENGTH, MAX_NUMBER } from './grammar.ts';
import { SPEED } from './options.ts';
import { MOST_READERS } from './room.ts';
import type { Action, Setup, Twists } from './types.ts';

function decimal(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

function range(lowest: number, highest: number): v.GenericSchema<Range> {
  return v.pipe(
    v.object({ min: integer(lowest, highest), max: integer(lowest, highest) }),
    v.check(({ min, max }) => min <= max, 'min is above max'),
  );
}

const shares = v.pipe(
  v.object(v.entriesFromList(MODULE_NAMES, v.optional(integer(0, 100)))),
  v.check((byName) => Object.values(byName).some(Boolean), 'the shares add up to nothing'),
);

const twists = v.partial(
  v.object({
    specialisms: v.object({
      strengths: v.array(
        v.pipe(v.array(v.picklist(MODULE_NAMES)), v.maxLength(MODULE_NAMES.length)),
      ),
      quick: decimal(0.1, 10),
      slow: decimal(0.1, 10),
    }),
    endless: v.object({
      gapShrink: decimal(0.5, 1),
      bonusSeconds: integer(0, 60),
      mostModules: integer(1, 99),
    }),
    challenge: v.object({
      name: v.pipe(v.string(), v.regex(/^[a-z-]{1,40}$/)),
      goldSeconds: integer(1, 3600),
      silverSeconds: integer(1, 3600),
    }),
    recurring: v.object({
      type: v.picklist(MODULE_NAMES),
      restSeconds: integer(1, 600),
      patienceSeconds: integer(1, 600),
      workSeconds: integer(1, 99),
    }),
    fatalError: integer(1, 99),
    hidesClock: v.boolean(),
    explains: v.boolean(),
    readers: integer(0, MOST_READERS),
  }),
);

export const TWISTS = Object.keys(twists.entries) as (keyof Twists)[];

export const parseSetup = parser<Setup>(
  'Bomb set-up',
  v.pipe(
    v.object({
      tedax: integer(1, 4),
      benches: integer(1, 4),
      modulesAtStart: integer(1, 99),
      modulesToWin: integer(1, 99),
      clockSeconds: v.nullable(integer(1, 3600)),
      gapSeconds: integer(1, 600),
      workSeconds: range(1, 99),
      shares,
      passwordLength: range(1, 9),
      gapSpread: decimal(0, 0.9),
      lingerSeconds: range(0, 60),
      crowd: integer(1, 99),
      speed: decimal(SPEED.min, SPEED.max),
      ruleSeed: v.pipe(v.string(), v.maxLength(MOST_RULE_SEED_LENGTH)),
      rules: rulesSchema,
      ...twists.entries,
    }),
    v.check(
      ({ specialisms, tedax }) => !specialisms || specialisms.strengths.length === tedax,
      'each tedax needs its strengths',
    ),
    v.check(
      (setup) => setup.modulesAtStart <= setup.modulesToWin,
      'it starts with more modules than it needs',
    ),
  ),
);

/** Null counts as left out, so that a bot can pass on a view's `bench` as it is. */
const optionalNumber = v.optional(
  v.pipe(
    v.nullable(integer(0, MAX_NUMBER)),
    v.transform((id) => id ?? undefined),
  ),
);

const send = v.strictObject({
  type: v.literal('send'),
  tedax: optionalNumber,
  bench: optionalNumber,
  module: optionalNumber,
  instruction: v.pipe(
    v.string(),
    v.maxLength(MAX_COMMAND_LENGTH),
    v.regex(/^[ -~]*$/, 'only printable ASCII is allowed'),
  ),
});

const presence = v.strictObject({
  type: v.picklist(['leave', 'away', 'back']),
  seat: integer(0, MOST_READERS),
});

export const parseAction = parser<Action>('Bomb action', v.variant('type', [send, presence]));
