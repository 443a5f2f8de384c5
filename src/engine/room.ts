// What games and rooms both need to know: which modes a room can play, and the limits on names and
// chat.

import * as v from 'valibot';
import { InputError } from './errors.ts';
import type { Game, GameTypes, RoomRules } from './game.ts';
import { msg, orList } from './messages.ts';
import type { Field } from './options.ts';
import { parser } from './parse.ts';
import { cut, plainLine } from './text.ts';

/** In UTF-16 units. A room hands a game no longer name. */
export const MOST_NAME_LENGTH = 32;
export const MOST_CHAT_LENGTH = 200;

/** A name on one line, with a visible cut if it is too long. Empty if nothing of it would show. */
export function fitName(typed: string, most = MOST_NAME_LENGTH): string {
  const name = plainLine(typed).replace(/\s+/g, ' ').trim();
  if (nameKey(name) === '') return '';
  if (name.length <= most) return name;
  return `${cut(name, most - 1).trim()}…`;
}

/** Names that look alike have the same key. */
export function nameKey(name: string): string {
  const visible = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return visible.trim().toLowerCase();
}

/** The oldest line of whoever has written most, so that a flood pushes out only its own lines. */
export function lineToDrop<Line extends { from: number }>(lines: readonly Line[]): Line {
  const countOf = (line: Line): number => lines.filter(({ from }) => from === line.from).length;
  return lines.reduce((chosen, line) => (countOf(line) > countOf(chosen) ? line : chosen));
}

export function roomModes(game: Game): string[] {
  return Object.keys(game.room ?? {});
}

/** Throws `InputError` if the mode cannot be played in a room. */
export function roomRules<T extends GameTypes>(game: Game<T>, mode: string): RoomRules<T> {
  const rules = game.room?.[mode];
  if (rules) return rules;
  const modes = roomModes(game);
  if (modes.length === 0) throw noRooms(game);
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

export function noRooms({ id }: Pick<Game, 'id'>): InputError {
  return new InputError(
    msg('room.refused.game', '{game} cannot be played in a room.', { game: id }),
  );
}
