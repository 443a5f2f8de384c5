// How a game says that a mode can be played in a room: its seats, its bots and its house actions.

import * as v from 'valibot';
import { InputError } from './errors.ts';
import type { Game, GameTypes, MatchRequest, Seat, Viewer } from './game.ts';
import type { Text } from './messages.ts';
import { msg, orList } from './messages.ts';
import type { Field } from './options.ts';
import { parser } from './parse.ts';
import { plainLine } from './text.ts';

/** In UTF-16 units. A room hands a game no longer name. */
export const MOST_NAME_LENGTH = 16;
export const MOST_CHAT_LENGTH = 200;

/** How one mode is played in a room. Whatever changes the game does so as a logged house action. */
export interface RoomRules<T extends GameTypes = GameTypes, Words extends Text = Text> {
  leastSeats: number;
  mostSeats: number;
  /** The room has as many seats as the chosen options give the game, whatever `mostSeats` says. */
  seatsFollowSetup?: boolean;
  /** Only the seats of `waitingOn` may act, and everyone is told which they are. */
  takesTurns?: boolean;
  /** What a seat is called, where seats differ. */
  role?(seat: Seat): Words;
  /** Lets the host seat bots. With `standIn` they also take every seat that is or falls empty. */
  bots?: { pauseMs: number; standIn?: boolean };
  /** Options that mean nothing in a room. Forms leave them out. */
  ignores?: string[];
  /** Lower limits for number options, so that no step holds up the server. */
  ceilings?: Readonly<Record<string, number>>;

  /** Seats people during play, as far as the match has seats to spare. Otherwise they watch. */
  lateJoin?: boolean;
  /** Tells the game of a late arrival. If the game refuses, they watch. */
  arrive?(seat: Seat, name: string): T['action'];
  /** Tells the game that a player has gone for good. */
  leave?(seat: Seat): T['action'];
  /** Tells the game that a player's connection has gone down, or is up again. It may refuse old news. */
  presence?(seat: Seat, isHere: boolean): T['action'];
  /** Turns one of the host's own commands, such as a pause, into an action. Throws `InputError`. */
  command?(raw: unknown): T['action'];
  /** What the house does once the play time reaches `ms`. For a game with no clock. */
  deadline?(state: T['state']): { ms: number; action: T['action'] } | undefined;

  /** What the room's creator sees, seated or not. */
  hostView?(state: T['state'], viewer: Viewer): T['view'];
  /** Whether players get the replay. By default they do unless the game read a file. */
  sharesReplay?(request: MatchRequest<T>): boolean;
  /** What players send each other outside the log, by kind. Each checks its data or throws `InputError`. */
  signals?: Readonly<Record<string, (raw: unknown) => unknown>>;
  /** The kinds whose latest signals a match keeps, for their senders and latecomers too. */
  keptSignals?: readonly string[];
}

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
