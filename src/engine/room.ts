// What games and rooms both need to know: which modes a room can play, and the limits on names and
// chat.

import * as v from 'valibot';
import { InputError } from './errors.ts';
import type { Game, GameTypes, RoomRules } from './game.ts';
import { msg, orList } from './messages.ts';
import type { Field } from './options.ts';
import { parser } from './parse.ts';
import { plainLine } from './text.ts';

/** In UTF-16 units. A room hands a game no longer name. */
export const MOST_NAME_LENGTH = 16;
export const MOST_CHAT_LENGTH = 200;

export function roomModes(game: Game): string[] {
  return Object.keys(game.room ?? {});
}

/** Throws `InputError` if the mode cannot be played in a room. */
export function roomRules<T extends GameTypes>(game: Game<T>, mode: string): RoomRules<T> {
  const rules = game.room?.[mode];
  if (rules) return rules;
  const modes = roomModes(game);
  if (modes.length === 0) {
    throw new InputError(
      msg('room.refused.game', '{game} cannot be played in a room.', { game: game.id }),
    );
  }
  throw new InputError(
    msg('room.refused.mode', 'A room needs mode {modes}, not {mode}.', {
      modes: orList(modes),
      mode,
    }),
  );
}

/** A field as a room offers it. */
export function underCeiling<F extends Field>(field: F, { ceilings }: RoomRules): F {
  const max = ceilings?.[field.key];
  return max === undefined ? field : { ...field, max };
}

/** The signal for a line of chat. */
export const parseChat = parser<string>(
  msg('room.data.chat', 'chat line'),
  v.pipe(v.string(), v.maxLength(MOST_CHAT_LENGTH), v.transform(plainLine), v.trim(), v.nonEmpty()),
);
