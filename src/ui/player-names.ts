// Rooms and rules call someone with no name "Player", "Bot 2" and so on. Programs read those names,
// so they stay English until they reach a screen.
import type { Seat } from '../engine/game.ts';
import { msg, type Text } from '../engine/messages.ts';
import { translate } from './language.ts';

const DEFAULT_NAMES = new Map([
  ['Player', msg('name.player', 'Player')],
  ['Bot', msg('replay.bot', 'Bot')],
  ['Host', msg('room.host', 'Host')],
]);

/** A name that someone chose stays as it is. */
export function nameText(given: string): Text {
  const [, word, number] = /^(\w+)(?: (\d+))?$/.exec(given) ?? [];
  const name = DEFAULT_NAMES.get(word);
  if (!name) return given;
  return number ? msg('name.numbered', '{name} {number}', { name, number }) : name;
}

export function shownName(given: string): string {
  return translate(nameText(given));
}

/** For a player whose name is not known. */
export function seatName(seat: Seat): Text {
  return nameText(`Player ${seat + 1}`);
}
