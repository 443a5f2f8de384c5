// What a room and its clients say to each other. docs/reference/protocol.md is the reference.

import * as v from 'valibot';
import type { Result, Seat } from '../engine/game.ts';
import { english, type Message, msg, type Text } from '../engine/messages.ts';
import type { Options } from '../engine/options.ts';
import { integer } from '../engine/parse.ts';
import type { RoomMember, Signal } from '../runtime/drivers/driver.ts';
import type { Change } from './diff.ts';

export const PROTOCOL_VERSION = 1;
/** Everything travels under this one Colyseus message type. */
export const CHANNEL = 0;
export const MOST_FRAME_BYTES = 4096;
/** How long a seat waits for someone whose connection is down. */
export const GRACE_MS = 5 * 60_000;
/** How late an action may arrive, unless its game says otherwise. */
export const FRESH_MS = 5000;
export const TOO_LATE = msg('room.refused.late', 'That arrived too late to count.');

export const DAY_MS = 24 * 60 * 60_000;
/** For a room that stays open until a date. After it, the room is kept for its host to collect. */
export const OPEN_DAYS = { usual: 7, most: 90, keptAfter: 30 };

export function whyNotCloseAt(at: number): Text | undefined {
  const days = (at - Date.now()) / DAY_MS;
  if (days <= 0) return msg('room.date.past', 'That closing date has passed. Choose a later one.');
  // The last day counts to its end.
  if (days < OPEN_DAYS.most + 1) return undefined;
  return msg('room.date.tooFar', 'A room can stay open for at most {most} days.', {
    most: OPEN_DAYS.most,
  });
}

/** No vowels, so no words, and nothing that looks like something else. */
const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ23456789';
const CODE_LENGTH = 6;

export function newCode(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(CODE_LENGTH));
  return Array.from(numbers, (number) => CODE_LETTERS[number % CODE_LETTERS.length]).join('');
}

/** A code as someone typed it, tidied; nothing if it cannot be one. */
export function parseCode(typed: string): string | undefined {
  const code = typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  const isCode = code.length === CODE_LENGTH && [...code].every((c) => CODE_LETTERS.includes(c));
  return isCode ? code : undefined;
}

/**
 * Follows the server's address in a link. It is a path, since a shell would expand a `?`, and the
 * first release reads nothing more after the `#`.
 */
export const LINK_KEY_PATH = /\/k\/(\w+)/;

/** Ends a link's key while the room has a class, so that the page need not ask for a name. */
export const CLASS_MARK = '_c';
export const NO_NAME = msg('room.noName', 'Type your name first.');

export const CODE_SHAPE = msg('room.codeShape', 'A code has {length} consonants and digits.', {
  length: CODE_LENGTH,
});

/** A client that is closed with this has no seat to come back to. */
export const REMOVED = msg('room.closed.removed', 'The host removed you from the room.');

/** Goes beside a text's English, which is all that the first release sends or reads. */
export function messageOf(text: Text | null): Message | null {
  return typeof text === 'string' ? null : text;
}

interface Reason {
  reason: string;
  reasonMessage?: Message | null;
}

export function reasonFor(text: Text): Reason {
  return { reason: english(text), reasonMessage: messageOf(text) };
}

const count = integer(0, Number.MAX_SAFE_INTEGER);
const optionValues = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));
const flag = v.optional(v.boolean());
/** With `watch` they take no seat. */
const person = { name: v.optional(v.string()), watch: flag };
/** `files` has the size of each file that follows, by option key. */
const content = {
  options: v.optional(optionValues),
  files: v.optional(v.record(v.string(), count)),
  fileSettings: v.optional(optionValues),
  fileNames: v.optional(v.record(v.string(), v.string())),
};

export const CREATE_REQUEST = v.object({ ...person, ...content, game: v.string() });
/**
 * With the token of an earlier admission, they come back as that member. With `ifAway` too, they
 * are refused while that member is connected. With `picks`, the client can show a class's names.
 * With `needsClass` they have typed no name, and are refused unless they can pick one at once.
 */
export const JOIN_REQUEST = v.object({
  ...person,
  token: v.optional(v.string()),
  ifAway: flag,
  linkKey: v.optional(v.string()),
  picks: flag,
  needsClass: flag,
});
/** Replaces a room's files, and any options that must change with them. It needs the creator's token. */
export const FILES_REQUEST = v.object({ ...content, token: v.string() });

export type CreateRequest = v.InferOutput<typeof CREATE_REQUEST>;
export type JoinRequest = v.InferOutput<typeof JOIN_REQUEST>;
export type FilesRequest = v.InferOutput<typeof FILES_REQUEST>;

export interface Admission {
  code: string;
  token: string;
  /** Colyseus's seat reservation. */
  reservation: {
    name: string;
    roomId: string;
    sessionId: string;
    processId?: string;
    publicAddress?: string;
  };
  /** The public addresses of the servers that could take the room over. */
  servers?: string[];
}

/** All that it takes to come back after a reload. Keep it private: it is the seat. */
export interface Ticket {
  server: string;
  code: string;
  token: string;
}

export type SentSignal = Omit<Signal, 'isOwn'>;

const classId = v.pipe(v.string(), v.nonEmpty(), v.maxLength(64));
const PUPIL = v.object({ id: classId, name: v.pipe(v.string(), v.maxLength(120)) });
export type RoomPupil = v.InferOutput<typeof PUPIL>;

/** What everyone may know of a room's class. It names no pupil. */
export interface LobbyClass {
  id: string;
  name: string;
  /** Rises whenever the list is set. */
  revision: number;
  /** The pupil whose answers each seat of the match holds. */
  seats: (string | null)[];
  /** The pupils whom the host lets move to another device. */
  moving: string[];
}

export interface Lobby {
  code: string;
  game: string;
  options: Options;
  /** The keys of the file options that have a file. */
  files: string[];
  /** What the options and files make of the game, such as how many questions it asks. */
  summary?: string;
  summaryMessage?: Message | null;
  phase: 'waiting' | 'playing' | 'over';
  /** Counts the matches begun. */
  round: number;
  /** 0 while a room waits for its creator to come back. */
  host: RoomMember['id'];
  creator?: RoomMember['id'];
  members: RoomMember[];
  /** Only where the room stays open until a date: ms since 1970, or null until one is set. */
  closesAt?: number | null;
  /** Newcomers are refused. */
  locked?: boolean;
  /** Newcomers wait for the host to let them in. */
  needsApproval?: boolean;
  waiting?: Pick<RoomMember, 'id' | 'name'>[];
  /** Only in the bare lobby of someone who waits to be let in. */
  isWaiting?: boolean;
  leastSeats: number;
  mostSeats: number;
  /** By seat; empty where all seats are alike. */
  roles: string[];
  roleMessages?: (Message | null)[];
  allowsBots: boolean;
  /** Why the host cannot start yet. */
  obstacle: string | null;
  obstacleMessage?: Message | null;
  /** The seats that must act. Only in a game whose players take turns. */
  waitingOn?: Seat[];
  /** By seat, once the match is over. */
  results: (Result & { name: string })[];
  /** The scores of the match that the host cut short, until the next begins. */
  endedEarly?: Lobby['results'];
  /** The latest signals of the kinds that the game keeps, by a number that rises in each match. */
  signals: Record<number, SentSignal>;
  /** The server cannot write the room's journal, so a restart would lose play. */
  unsaved?: boolean;
  /** The server's address on its local network, if it lets that network in. */
  lanUrl: string | null;
  /** Its addresses on other networks, for a host whose guests cannot reach the first. */
  otherLanUrls?: string[];
  /** Goes into the room's link, and shows that whoever follows it is not guessing. */
  linkKey?: string;
  class?: LobbyClass | null;
}

const HOST_CLASS_MESSAGE = v.variant('type', [
  // A long list comes in parts. `from` counts the pupils sent before, and `more` says that more follow.
  v.object({
    type: v.literal('class'),
    id: v.nullable(classId),
    name: PUPIL.entries.name,
    from: count,
    pupils: v.array(PUPIL),
    more: flag,
  }),
  v.object({ type: v.literal('assign'), member: count, pupil: v.string() }),
  v.object({ type: v.literal('unpick'), pupil: v.string() }),
  v.object({ type: v.literal('move'), pupil: v.string(), allowed: v.boolean() }),
]);

const MOST_TAG_LENGTH = 35;

const HOST_MESSAGE = v.variant('type', [
  v.object({
    type: v.literal('start'),
    keepWaiting: flag,
    language: v.optional(v.pipe(v.string(), v.maxLength(MOST_TAG_LENGTH))),
  }),
  v.object({ type: v.literal('reset'), podium: flag }),
  v.object({ type: v.literal('configure'), options: optionValues }),
  v.object({ type: v.literal('bot'), seat: v.optional(count) }),
  v.object({ type: v.literal('remove'), member: count }),
  v.object({ type: v.literal('clear'), members: v.array(count) }),
  v.object({ type: v.literal('admit'), members: v.array(count) }),
  v.object({ type: v.literal('rename'), member: count, name: v.string() }),
  v.object({ type: v.literal('until'), at: count }),
  v.object({ type: v.literal('lock'), locked: v.boolean() }),
  v.object({ type: v.literal('approval'), needed: v.boolean() }),
  ...HOST_CLASS_MESSAGE.options,
  v.object({ type: v.literal('command'), command: v.unknown() }),
]);

/** When an action was made: the last update's `moment`, and the play time. */
const MADE = v.object({ moment: v.string(), ms: v.number() });
export type Made = v.InferOutput<typeof MADE>;

export const CLIENT_MESSAGE = v.variant('type', [
  // `n` rises with each of a member's actions, so that one sent twice counts once.
  v.object({ type: v.literal('act'), n: count, action: v.unknown(), made: v.optional(MADE) }),
  v.object({ type: v.literal('signal'), kind: v.string(), data: v.unknown() }),
  v.object({ type: v.literal('asset'), name: v.string() }),
  v.object({ type: v.literal('hello') }),
  v.object({ type: v.literal('sit'), seat: v.nullable(count) }),
  v.object({ type: v.literal('leave') }),
  v.object({ type: v.literal('pupils') }),
  v.object({ type: v.literal('pick'), pupil: v.string() }),
  v.object({ type: v.literal('guest'), name: v.string() }),
  ...HOST_MESSAGE.options,
]);

export type HostClassMessage = v.InferOutput<typeof HOST_CLASS_MESSAGE>;
export type HostMessage = v.InferOutput<typeof HOST_MESSAGE>;
export type ClientMessage = v.InferOutput<typeof CLIENT_MESSAGE>;

export interface Update {
  type: 'update';
  lobby?: Change;
  view?: Change;
  /** Types only: an event's text may hold a secret. */
  events?: string[];
  /** Play time. */
  ms?: number;
  /** The last `n` that the view takes into account. */
  acted?: number;
  /** Names the match, and the part of it that actions are now meant for. Sent when it changes. */
  moment?: string;
}

/** What the creator needs to show a room's files again, after a reload. */
export interface RoomFileFacts {
  names: Record<string, string>;
  /** For each option whose choices depend on the files. The game's own choices need no label. */
  choices: Record<string, { value: string; label?: string }[]>;
}

export type ServerMessage =
  | { type: 'welcome'; you: RoomMember['id']; acted: number }
  | Update
  | ({ type: 'refused'; n?: number } & Reason)
  | ({ type: 'signal' } & SentSignal)
  | { type: 'replay'; text: string }
  | { type: 'asset'; name: string; url: string | null }
  | { type: 'pupils'; pupils: RoomPupil[] }
  | ({ type: 'files' } & RoomFileFacts)
  | ({ type: 'closed' } & Reason);
