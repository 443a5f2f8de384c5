import { randomBytes } from 'node:crypto';
import { InputError } from '../../engine/errors.ts';
import type { Game, MatchRequest } from '../../engine/game.ts';
import { english } from '../../engine/messages.ts';
import {
  type Files,
  type Options,
  type OptionValues,
  resolveOptions,
  valueFields,
} from '../../engine/options.ts';
import { type RoomRules, roomModes, roomRules } from '../../engine/room.ts';

/** What a room is going to play. */
export interface Plan {
  game: Game;
  rules: RoomRules;
  options: Options;
  files: Files;
}

/** Every match has a new seed of 128 bits, which no client can choose. */
export function requestFor({ options, files }: Plan, names: string[]): MatchRequest {
  return { options, files, names, seed: randomBytes(16).toString('hex') };
}

/** Throws `InputError` now for whatever would stop the match from starting later. */
export function checkedPlan(game: Game, given: OptionValues, files: Files, base?: Options): Plan {
  const mode = given.mode ?? base?.mode ?? roomModes(game)[0];
  const options = resolveOptions(game.options, { ...given, mode }, base);
  const rules = roomRules(game, options.mode);
  for (const { key, label } of valueFields(game.options)) {
    const most = rules.ceilings?.[key] ?? Number.POSITIVE_INFINITY;
    if (Number(options[key]) > most) {
      throw new InputError(
        `${english(label)} can be at most ${most} in a room, not ${options[key]}.`,
      );
    }
  }
  const plan = { game, rules, options, files };
  const seats = rules.bots?.standIn ? rules.mostSeats : rules.leastSeats;
  game.setup(requestFor(plan, Array(seats).fill('Player')));
  return plan;
}
