// What a room and its clients say to each other. docs/protocol.md is the reference.

import type { Result, Seat } from '../engine/game.ts';
import { english, type Message, msg, type Text } from '../engine/messages.ts';
import type { Options, OptionValues } from '../engine/options.ts';
import type { Change } from './diff.ts';

export const PROTOCOL_VERSION = 1;
/** Everything travels under this one Colyseus message type. */
export const CHANNEL = 0;
export const MOST_FRAME_BYTES = 4096;
/** How long a seat waits for someone whose connection is down. */
export const GRACE_MS = 5 * 60_000;

/** No vowels, so no words, and nothing that looks like something else. */
export const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ23456789';
export const CODE_LENGTH = 6;

/** A code as someone typed it, tidied; nothing if it cannot be one. */
export function parseCode(typed: string): string | undefined {
  const code = typed.replace(/[\s-]/g, '').toUpperCase();
  const isCode = code.length === CODE_LENGTH && [...code].every((c) => CODE_LETTERS.includes(c));
  return isCode ? code : undefined;
}

export const CODE_SHAPE = msg('room.codeShape', 'A code has {length} consonants and digits.', {
  length: CODE_LENGTH,
});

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

export interface JoinRequest {
  name?: string;
  /** Take no seat. */
  watch?: boolean;
  /** From an earlier admission: come back as that member. */
  token?: string;
}

export interface CreateRequest extends Omit<JoinRequest, 'token'> {
  game: string;
  options?: OptionValues;
  /** The size of each file that follows, by option key. */
  files?: Readonly<Record<string, number>>;
}

/** Replaces a room's files, along with any options that must change with them. */
export interface FilesRequest extends Pick<CreateRequest, 'options' | 'files'> {
  /** The creator's. */
  token: string;
}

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
}

/** All that it takes to come back after a reload. Keep it private: it is the seat. */
export interface Ticket {
  server: string;
  code: string;
  token: string;
}

export type MemberId = number;

export interface Member {
  id: MemberId;
  /** No two in a room are the same. */
  name: string;
  /** Null for someone who watches. */
  seat: Seat | null;
  bot: boolean;
  /** Their connection is down, and their place is kept. */
  away: boolean;
}

export interface SentSignal {
  from: MemberId;
  /** The sender's, who may since have left. */
  name: string;
  kind: string;
  data: unknown;
}

export interface Lobby {
  code: string;
  game: string;
  options: Options;
  /** The keys of the file options that have a file. */
  files: string[];
  phase: 'waiting' | 'playing' | 'over';
  /** Counts the matches begun. */
  round: number;
  host: MemberId;
  members: Member[];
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
  /** The latest signals of the kinds that the game keeps, by a number that rises in each match. */
  signals: Record<number, SentSignal>;
  /** The server's address on its local network, if it lets that network in. */
  lanUrl: string | null;
}

export type HostMessage =
  /** Also calls a rematch. */
  | { type: 'start' }
  /** From a match, over or not, back to waiting. */
  | { type: 'reset' }
  | { type: 'configure'; options: OptionValues }
  | { type: 'bot'; seat?: Seat }
  | { type: 'remove'; member: MemberId }
  /** One of the game's own commands. */
  | { type: 'command'; command: unknown };

export type ClientMessage =
  | { type: 'hello' }
  /** `n` rises with each of a member's actions, so that one sent twice counts once. */
  | { type: 'act'; n: number; action: unknown }
  | { type: 'signal'; kind: string; data: unknown }
  | { type: 'sit'; seat: Seat | null }
  | { type: 'leave' }
  | HostMessage;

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
}

export type ServerMessage =
  | { type: 'welcome'; you: MemberId; acted: number }
  | Update
  | ({ type: 'refused'; n?: number } & Reason)
  | ({ type: 'signal' } & SentSignal)
  | { type: 'replay'; text: string }
  | ({ type: 'closed' } & Reason);
