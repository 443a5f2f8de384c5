// A race's set-up, from options or from a stored game.
import * as v from 'valibot';
import { InputError } from '../../../../engine/errors.ts';
import type { MatchRequest } from '../../../../engine/game.ts';
import { clamp } from '../../../../engine/geometry.ts';
import { msg } from '../../../../engine/messages.ts';
import { integer, parser } from '../../../../engine/parse.ts';
import { MOST_RACERS, PENALTY_SECONDS } from '../limits.ts';
import { parseSetup, racerName } from '../schemas.ts';
import { setupFor } from '../setup.ts';
import type { RaceSetup, RaceTypes } from './types.ts';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const COUNTDOWN_MS = 3000;
const LIMIT_MS_PER_CELL = 3000;

/** Always forgiving, since a classic loss would show the mines while others still race. */
const BOARD_RULES = { noGuess: true, firstClick: 'fixed', forgiving: true, assist: false } as const;

export function raceSetup({ options, seed, names }: MatchRequest<RaceTypes>): RaceSetup {
  const board = setupFor({ options: { ...options, ...BOARD_RULES }, seed, files: {} });
  const limitMs = clamp(board.width * board.height * LIMIT_MS_PER_CELL, 5 * MINUTE_MS, HOUR_MS);
  return {
    mode: 'race',
    board,
    names: [...(names ?? ['Player'])],
    penaltyMs: options.onMine === 'out' ? null : PENALTY_SECONDS * 1000,
    countdownMs: names ? COUNTDOWN_MS : 0,
    limitMs: names ? limitMs : null,
    graceMs: MINUTE_MS,
  };
}

const duration = integer(0, HOUR_MS);

const parseFields = parser(
  msg('mines.data.setup', 'Mines set-up'),
  v.object({
    mode: v.literal('race'),
    board: v.unknown(),
    names: v.pipe(v.array(racerName), v.minLength(1), v.maxLength(MOST_RACERS)),
    penaltyMs: v.nullable(duration),
    countdownMs: duration,
    limitMs: v.nullable(duration),
    graceMs: duration,
  }),
);

export function parseRaceSetup(raw: unknown): RaceSetup {
  const fields = parseFields(raw);
  const board = parseSetup(fields.board);
  const rules = Object.keys(BOARD_RULES) as (keyof typeof BOARD_RULES)[];
  if (rules.every((key) => board[key] === BOARD_RULES[key])) return { ...fields, board };
  throw new InputError(
    msg('mines.race.badBoard', 'Not a valid Mines set-up: this is not the board of a race.'),
  );
}
