// What a room is going to play: the game, its options and its files, checked before they are kept.

import { InputError } from '../../engine/errors.ts';
import type { Game, MatchRequest, RoomRules } from '../../engine/game.ts';
import { english, msg, type Text } from '../../engine/messages.ts';
import {
  type Files,
  type Options,
  type OptionValues,
  resolveOptions,
  valueFields,
} from '../../engine/options.ts';
import { roomModes, roomRules } from '../../engine/room.ts';
import { newSecret } from '../../runtime/seed.ts';

export interface RoomFiles {
  files: Files;
  /** Whether they all came from the room's creator, and none from the server. */
  ownsFiles: boolean;
  fileNames?: Record<string, string>;
}

export interface RoomConfig extends RoomFiles {
  game: Game;
  rules: RoomRules;
  options: Options;
  /** By seat, and empty where all seats are alike. Kept, since every lobby update reads them. */
  roles: Text[];
  englishRoles: string[];
  summary?: Text;
}

/** Every match has a new seed, which no client can choose or guess. */
export function requestFor({ options, files }: RoomConfig, names: string[]): MatchRequest {
  return { options, files, names, seed: newSecret() };
}

/** Throws `InputError` now for whatever would stop the match from starting later. */
export function checkedConfig(
  game: Game,
  given: OptionValues,
  { files, ownsFiles, fileNames }: RoomFiles,
  base?: Options,
): RoomConfig {
  const mode = given.mode ?? base?.mode ?? roomModes(game)[0];
  const options = resolveOptions(game.options, { ...given, mode }, base);
  const rules = roomRules(game, options.mode);
  for (const { key, label } of valueFields(game.options)) {
    const most = rules.ceilings?.[key] ?? Number.POSITIVE_INFINITY;
    if (Number(options[key]) > most) {
      throw new InputError(
        msg('room.refused.ceiling', '{label} can be at most {most} in a room, not {value}.', {
          label,
          most,
          value: options[key],
        }),
      );
    }
  }
  const { role, mostSeats } = rules;
  const roles = role ? Array.from({ length: mostSeats }, (_, seat) => role(seat)) : [];
  const config: RoomConfig = {
    game,
    rules,
    options,
    files,
    ownsFiles,
    fileNames,
    roles,
    englishRoles: roles.map(english),
  };
  const seats = rules.bots?.standIn ? mostSeats : rules.leastSeats;
  const setup = game.setup(requestFor(config, Array(seats).fill('Player')));
  config.summary = game.options.summary?.(options, files);
  if (!rules.seatsFollowSetup) return config;
  return { ...config, rules: { ...rules, mostSeats: game.seats(setup) } };
}
