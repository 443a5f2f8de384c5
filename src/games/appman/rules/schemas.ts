// Checks set-ups and actions that come from files and peers. Whatever passes is safe to play.

import * as v from 'valibot';
import { InputError } from '../../../engine/errors.ts';
import { DIRECTIONS } from '../../../engine/geometry.ts';
import { msg } from '../../../engine/messages.ts';
import { integer, parser } from '../../../engine/parse.ts';
import { findProblem } from '../mazes/validate.ts';
import { GHOST_NAMES } from './ghosts/actors.ts';
import { TILE } from './movement.ts';
import { MAX_SPEED, MIN_SPEED } from './options.ts';
import type { Action, Setup } from './types.ts';

const MAX_PAUSE_TICKS = 600;
const SPEED_KEYS = ['player', 'playerInFright', 'ghost', 'frightened', 'tunnel'] as const;

const pause = integer(0, MAX_PAUSE_TICKS);
const turnTicks = integer(1, MAX_PAUSE_TICKS);
const amount = integer(0, 1_000_000);
const amounts = v.pipe(v.array(amount), v.maxLength(16));
const byGhost = v.pipe(v.array(amount), v.length(GHOST_NAMES.length));
const percent = integer(1, 100);
const partOfTile = integer(0, TILE / 2);

const level = v.object({
  waves: amounts,
  speeds: v.object(v.entriesFromList(SPEED_KEYS, percent)),
  frightTicks: amount,
  hurryAt: amount,
  bonusPoints: amount,
  leaveAfter: byGhost,
  idleTicks: amount,
});

const parseShape = parser<Setup>(
  msg('appman.data.setup', 'App-Man set-up'),
  v.object({
    mode: v.picklist(['arcade', 'classic']),
    maze: v.pipe(v.array(v.string()), v.minLength(1)),
    speed: v.pipe(v.number(), v.minValue(MIN_SPEED), v.maxValue(MAX_SPEED)),
    ghostSeats: integer(0, GHOST_NAMES.length),
    upQuirk: v.boolean(),
    fullPace: integer(1, TILE / 4),
    levels: v.pipe(v.array(level), v.minLength(1), v.maxLength(256)),
    lives: integer(1, 99),
    pauses: v.object({ ready: pause, eating: pause, dying: pause, cleared: pause }),
    turns: v.object({
      playerTicks: turnTicks,
      ghostTicks: turnTicks,
      early: partOfTile,
      late: partOfTile,
      ghostLate: integer(0, 1.5 * TILE),
    }),
    halts: v.object({ coin: pause, pellet: pause }),
    points: v.object(v.entriesFromList(['coin', 'pellet', 'ghost', 'catch', 'extraLife'], amount)),
    leaveAfterDeath: byGhost,
    bonus: v.pipe(
      v.object({ after: amounts, leastTicks: amount, mostTicks: amount }),
      v.check(
        ({ leastTicks, mostTicks }) => leastTicks <= mostTicks,
        'leastTicks is over mostTicks',
      ),
    ),
  }),
);

export function parseSetup(raw: unknown): Setup {
  const setup = parseShape(raw);
  const problem = findProblem(setup.maze);
  if (!problem) return setup;
  throw new InputError(
    msg('appman.error.maze', 'Not a valid App-Man maze: at {x},{y}, {cause}.', { ...problem }),
  );
}

export const parseAction = parser<Action>(
  msg('appman.data.action', 'App-Man action'),
  v.variant('type', [
    v.object({ type: v.literal('steer'), direction: v.picklist(DIRECTIONS) }),
    v.object({ type: v.literal('release') }),
  ]),
);
