// A room as plain data, and the events that are the only way to change it. All of it is stored as
// JSON, so "none" is null, and a field that is added later needs a default for older journals.
// docs/reference/journal.md describes the format.

import type { Seat } from '../../engine/game.ts';
import type { LogEntry } from '../../engine/match.ts';
import type { Files, Options } from '../../engine/options.ts';
import type { Lobby, RoomPupil, SentSignal } from '../protocol.ts';

export type MemberState = Readonly<{
  id: number;
  name: string;
  /** A stand-in is a bot that nobody asked for. It gives its seat up to any person. */
  kind: 'person' | 'bot' | 'stand-in';
  token: string;
  seat: Seat | null;
  wantsSeat: boolean;
  /** The number of their last action. */
  acted: number;
  /** A person with no connection. */
  away: boolean;
  /** The host has yet to let them in. */
  isWaiting?: boolean;
  /** The address that they joined from. */
  network?: string;
  /** Their client can show a class's names. */
  picks?: boolean;
  /** Their id in the room's class. */
  pupil?: string | null;
  /** They said that they are not in the class. */
  isGuest?: boolean;
}>;

export type MemberChanges = Partial<Omit<MemberState, 'id' | 'kind' | 'token'>>;

/** The room's own values. Members are named by id. */
export type RoomSettings = Readonly<{
  host: number | null;
  creator: number | null;
  lastMember: number;
  /** Counts the matches begun. */
  round: number;
  linkKey: string;
  locked: boolean;
  needsApproval: boolean;
  /** The scores of the match that the host cut short. */
  endedEarly: Lobby['results'];
  class: { id: string; name: string; pupils: RoomPupil[] } | null;
  classRevision: number;
  /** The pupils whom the host lets move to another device. */
  moving: string[];
  /** When the game ends by itself, in ms since 1970. */
  closesAt: number | null;
  /** The host's, when the match began. */
  language: string;
}>;

const FIRST_SETTINGS: RoomSettings = {
  host: null,
  creator: null,
  lastMember: 0,
  round: 0,
  linkKey: '',
  locked: false,
  needsApproval: false,
  endedEarly: [],
  class: null,
  classRevision: 0,
  moving: [],
  closesAt: null,
  language: 'en',
};

export interface StoredFiles {
  uploaded: Files;
  /** The keys of the server's own files, which are not copied into every journal. */
  lent: string[];
  names?: Record<string, string>;
}

interface MatchStart {
  rulesVersion: number;
  seed: string;
  setup: unknown;
  /** By seat, at the start. */
  names: string[];
}

interface Player {
  member: number | null;
  name: string;
  owner?: number;
  pupil?: string | null;
}

export interface MatchState extends MatchStart {
  log: LogEntry[];
  /** No later tick has been shown. While the clock runs, this is a little ahead of it. */
  ticks: number;
  /** Play time. */
  ms: number;
  /** By seat, whoever sat there last. `member` is null once they have gone, and the rest stays. */
  players: Player[];
  signals: Lobby['signals'];
}

export interface RoomState {
  game: string;
  options: Options;
  files: StoredFiles;
  settings: RoomSettings;
  members: readonly MemberState[];
  /** People who have left, and whose tokens bring them back. */
  departed: readonly MemberState[];
  match: MatchState | null;
}

export type RoomEvent =
  | { type: 'configured'; game: string; options: Options }
  | { type: 'files'; files: StoredFiles }
  | { type: 'settings'; changes: Partial<RoomSettings> }
  | { type: 'joined'; member: MemberState }
  | { type: 'member'; id: number; changes: MemberChanges }
  | { type: 'left'; id: number; mayReturn?: boolean }
  | { type: 'forgotten'; id: number }
  | { type: 'started'; match: MatchStart }
  | { type: 'reset' }
  | MatchEvent;

type MatchEvent =
  | ({ type: 'seated'; seat: Seat } & Player)
  | { type: 'played'; moves: LogEntry[]; ticks: number; ms: number }
  | { type: 'signal'; number: number; signal: SentSignal | null };

/** What `stored` lacks is as in a new room. */
export function newState(stored: Partial<RoomState> = {}): RoomState {
  const empty = { game: '', options: { mode: '' }, files: { uploaded: {}, lent: [] } };
  const settings = { ...FIRST_SETTINGS, ...stored.settings };
  return { ...empty, members: [], departed: [], match: null, ...stored, settings };
}

function applyToMatch(match: MatchState, event: MatchEvent): void {
  if (event.type === 'played') {
    for (const move of event.moves) match.log.push(move);
    match.ticks = event.ticks;
    match.ms = event.ms;
  } else if (event.type === 'seated') {
    const { type, seat, ...player } = event;
    match.players[seat] = { ...match.players[seat], ...player };
  } else if (event.type !== 'signal') throw new Error('An event is of no known type.');
  else if (event.signal) match.signals[event.number] = event.signal;
  else delete match.signals[event.number];
}

function memberWith({ members, departed }: RoomState, wanted: number): MemberState | undefined {
  return members.find(({ id }) => id === wanted) ?? departed.find(({ id }) => id === wanted);
}

/** A member stays the same object for as long as they are in the room. */
export function applyEvent(state: RoomState, event: RoomEvent): void {
  switch (event.type) {
    case 'configured':
      state.game = event.game;
      state.options = event.options;
      break;
    case 'files':
      state.files = event.files;
      break;
    case 'settings':
      state.settings = { ...state.settings, ...event.changes };
      break;
    case 'joined':
      state.members = [...state.members, event.member];
      break;
    case 'member':
      Object.assign(memberWith(state, event.id) ?? {}, event.changes);
      break;
    case 'forgotten':
      state.departed = state.departed.filter(({ id }) => id !== event.id);
      break;
    case 'left':
      if (event.mayReturn) {
        state.departed = [...state.departed, ...state.members.filter(({ id }) => id === event.id)];
      }
      state.members = state.members.filter(({ id }) => id !== event.id);
      break;
    case 'started':
      state.match = { ...event.match, log: [], ticks: 0, ms: 0, players: [], signals: {} };
      break;
    case 'reset':
      state.match = null;
      break;
    default:
      if (!state.match) throw new Error('An event is about a match that has not begun.');
      applyToMatch(state.match, event);
  }
}
