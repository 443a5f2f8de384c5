// The date until which a room stays open, for a game whose rules ask for one. On that date the game
// ends, and some weeks later the room does. It goes by the calendar, since play time stops with the server.

import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { keptUntil } from '../journal/keeping.ts';
import { DAY_MS, OPEN_DAYS, whyNotCloseAt } from '../protocol.ts';
import type { RoomParts } from './parts.ts';
import { CLOSED } from './reasons.ts';

/** A timer stands still while a laptop sleeps, so the calendar is read again this often. */
const LONGEST_WAIT_MS = 10 * 60_000;

const NO_DATE = msg('room.refused.noDate', 'This game has no closing date.');
const ENDED = msg('room.refused.closedAlready', 'The game is over, so its date cannot change.');

export class ClosingDate {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly room: RoomParts) {}

  /** Throws `InputError`. */
  choose(closesAt: number): void {
    const { config, match } = this.room;
    if (!config.rules.staysOpen) throw new InputError(NO_DATE);
    const refusal = match?.isOver ? ENDED : whyNotCloseAt(closesAt);
    if (refusal) throw new InputError(refusal);
    this.set(closesAt);
    this.room.membersChanged();
  }

  /** The date for a match that is about to begin. Throws `InputError` if it has passed. */
  forNewMatch(): number | null {
    const { config, match, members } = this.room;
    if (!config.rules.staysOpen) return null;
    const chosen = match ? null : members.settings.closesAt;
    const refusal = chosen !== null && whyNotCloseAt(chosen);
    if (refusal) throw new InputError(refusal);
    return chosen ?? Date.now() + OPEN_DAYS.usual * DAY_MS;
  }

  set(closesAt: number | null): void {
    const { members } = this.room;
    if (closesAt !== members.settings.closesAt) members.set({ closesAt });
    this.watch();
  }

  /** The host may have ended the game before its date. */
  matchEnded(): void {
    const { closesAt } = this.room.members.settings;
    if (closesAt !== null) this.set(Math.min(closesAt, Date.now()));
  }

  /** Does what is due. */
  check(): void {
    if (Date.now() < this.dueAt) return;
    if (this.room.isPlaying) this.room.finish();
    else this.room.close(CLOSED.expired);
  }

  watch(): void {
    this.stop();
    const left = this.dueAt - Date.now();
    if (left === Infinity) return;
    const wake = (): void => {
      this.room.guarded(() => this.check());
      if (!this.room.isClosed) this.watch();
    };
    this.timer = setTimeout(wake, Math.max(0, Math.min(left, LONGEST_WAIT_MS)));
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private get dueAt(): number {
    const { isPlaying, journal } = this.room;
    return (isPlaying ? journal.state.settings.closesAt : keptUntil(journal.state)) ?? Infinity;
  }
}
