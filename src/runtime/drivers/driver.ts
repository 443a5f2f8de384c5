// A driver is how a screen holds a match: a local one, a replay, or one in a room.
// It has no timer. Its owner calls `advance` when `dueIn` says so.
import type { GameEvent, GameTypes, Result, Seat, Viewer } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import type { Text } from '../../engine/messages.ts';

/** Someone in the same game at another screen. */
export interface RoomMember {
  id: number;
  name: string;
  /** Null for someone who watches. */
  seat: Seat | null;
  bot: boolean;
  /** Their link is down. */
  away: boolean;
  /** @internal Their id in the room's class. */
  pupil?: string;
  /** @internal They have yet to pick their name from the room's class. */
  picking?: boolean;
}

/** How to get into a room. */
export interface Invitation {
  code: string;
  link: string;
  note: Text;
  /** Dark modules by row. Absent if no other device could follow the link. */
  qr?: boolean[][];
}

/** Travels beside the log, such as a cursor. The game's room rules have checked its data. */
export interface Signal {
  from: RoomMember['id'];
  name: string;
  /** Only the kinds that a match keeps come back to their sender. */
  isOwn: boolean;
  kind: string;
  data: unknown;
}

/** All that a presenter knows of a room. */
export interface RoomAccess {
  /** The same list until it changes. */
  others(): readonly RoomMember[];
  /** Tells the others. It is not logged, and may be lost. */
  signal(kind: string, data: unknown): void;
  /** Absent where nobody else can be let in. */
  invitation?: Invitation;
  /** The date until which the room stays open, if it has one, in this screen's words. */
  closing?: { label: string; value: string };
}

/** How a match stands, for a screen that cannot tell from the view. */
export interface Standing {
  seats: number;
  /** A room tells this only if its rules have `takesTurns`. */
  waitingOn?: readonly Seat[];
  /** By seat. Empty until the game is over. */
  results: readonly Result[];
}

export function standingOf(match: Match): Standing {
  const results = match.isOver ? match.results() : [];
  return { seats: match.seats.length, waitingOn: match.waitingOn(), results };
}

export interface DriverListener<T extends GameTypes> {
  changed(events: readonly GameEvent[]): void;
  /** The next change does not follow from what was shown before. */
  jumped?(): void;
  refused(action: T['action'], reason: Text): void;
  signalled?(signal: Signal): void;
  failed(error: unknown): void;
}

export interface Driver<T extends GameTypes = GameTypes> {
  start(listener: DriverListener<T>): void;
  view(): T['view'];
  viewer(): Viewer;
  elapsed(): number;
  isOver(): boolean;
  standing?(): Standing;
  act(action: T['action']): void;
  readonly room?: RoomAccess;
  /** Milliseconds until `advance` has work, or nothing if only input can move the game on. */
  dueIn(): number | undefined;
  advance(): void;
  setPaused(paused: boolean): void;
  close(): void;
}
