// How long a room waits: for a person who is away, and for anyone to do anything.
import { ROOM_LIMITS } from './limits.ts';
import type { MemberState } from './members.ts';

type Timer = ReturnType<typeof setTimeout>;

interface TimersListener {
  stayedAway(person: MemberState): void;
  idle(): void;
  /** The room stays open until a date, however little happens. */
  isKept(): boolean;
}

export class RoomTimers {
  private readonly absences = new Map<MemberState, Timer>();
  private idle: Timer | undefined;
  private activeAt = performance.now();

  constructor(private readonly listener: TimersListener) {}

  noteActivity(): void {
    this.activeAt = performance.now();
  }

  waitFor(person: MemberState, ms: number): void {
    this.stopWaitingFor(person);
    const giveUp = (): void => this.listener.stayedAway(person);
    this.absences.set(person, setTimeout(giveUp, ms));
  }

  stopWaitingFor(person: MemberState): void {
    clearTimeout(this.absences.get(person));
    this.absences.delete(person);
  }

  stop(): void {
    for (const timer of [this.idle, ...this.absences.values()]) clearTimeout(timer);
  }

  watchForIdle(): void {
    if (this.listener.isKept()) this.noteActivity();
    const left = this.activeAt + ROOM_LIMITS.idleMs - performance.now();
    if (left > 0) this.idle = setTimeout(() => this.watchForIdle(), left);
    else this.listener.idle();
  }
}
