// Checks set-ups, actions and cursors that come from files, bots and peers.
// The limits here bound their size; the rules decide whether an action is legal.

import * as v from 'valibot';
import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { integer, parser } from '../../../engine/parse.ts';
import { MOST_NAME_LENGTH } from '../../../engine/room.ts';
import { DEDUCTIONS } from '../hints/deductions.ts';
import { MAX_SIDE, MIN_SIDE, MOST_RACERS, SHARED_SEATS } from './limits.ts';
import { MAX_MASK_SIDE } from './mask.ts';
import type { RaceAction } from './race/types.ts';
import { checkedSetup } from './setup.ts';
import { FIRST_CLICKS, type Setup } from './types.ts';

const cell = integer(0, MAX_SIDE * MAX_SIDE - 1);
const cells = v.pipe(v.array(cell), v.maxLength(MAX_SIDE * MAX_SIDE));

const parseSetupFields = parser<Setup>(
  msg('mines.data.setup', 'Mines set-up'),
  v.object({
    width: integer(MIN_SIDE, MAX_SIDE),
    height: integer(MIN_SIDE, MAX_SIDE),
    mines: integer(1, MAX_SIDE * MAX_SIDE),
    mask: v.pipe(v.string(), v.maxLength(MAX_MASK_SIDE * (MAX_MASK_SIDE + 1))),
    firstClick: v.picklist(FIRST_CLICKS),
    noGuess: v.optional(v.boolean()),
    grade: v.optional(v.picklist(DEDUCTIONS)),
    imported: v.optional(v.object({ mines: cells, start: v.optional(cell) })),
    forgiving: v.boolean(),
    assist: v.boolean(),
    wrap: v.optional(v.boolean()),
    seats: v.optional(integer(1, SHARED_SEATS)),
  }),
);

export function parseSetup(raw: unknown): Setup {
  const setup = parseSetupFields(raw);
  if ((setup.firstClick === 'none') === (setup.imported !== undefined)) return checkedSetup(setup);
  throw new InputError(
    msg(
      'mines.setup.badFirstClick',
      'Not a valid Mines set-up: only an imported board has no safe first click.',
    ),
  );
}

const point = { x: integer(0, MAX_SIDE - 1), y: integer(0, MAX_SIDE - 1) };
const points = v.pipe(v.array(v.object(point)), v.maxLength(MAX_MASK_SIDE ** 2));

const seat = integer(0, MOST_RACERS - 1);
export const racerName = v.pipe(v.string(), v.maxLength(MOST_NAME_LENGTH));

export const parseCursor = parser(msg('mines.data.cursor', 'cursor'), v.object(point));

export const parseAction = parser<RaceAction>(
  msg('mines.data.action', 'Mines action'),
  v.variant('type', [
    v.object({ type: v.picklist(['open', 'flag', 'unflag', 'chord']), ...point }),
    v.object({ type: v.literal('resolve'), safe: points, mines: points }),
    v.object({ type: v.literal('deal'), mines: cells, start: cell }),
    v.object({ type: v.picklist(['resign', 'go', 'time-up']) }),
    v.object({ type: v.literal('forfeit'), seat }),
    v.object({ type: v.literal('rename'), seat, name: racerName }),
  ]),
);
