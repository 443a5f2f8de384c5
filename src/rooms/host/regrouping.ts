// After a restart a match's clock waits for its players, who come back a few seconds apart.

import { ROOM_LIMITS } from './limits.ts';
import type { MemberState } from './members.ts';
import type { RoomMatch } from './room-match.ts';

export class Regrouping {
  private readonly missing: Set<MemberState>;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isOver = false;

  constructor(
    private readonly match: RoomMatch,
    expected: MemberState[],
    private readonly guarded: (work: () => void) => void,
  ) {
    this.missing = new Set(expected);
  }

  arrived(person: MemberState): void {
    if (this.isOver || this.match.isStopped) return;
    if (!this.timer) {
      this.timer = setTimeout(() => this.guarded(() => this.end()), ROOM_LIMITS.regroupMs);
      this.match.start();
      this.match.setWaiting(true);
    }
    this.missing.delete(person);
    if (this.missing.size === 0) this.end();
  }

  cancel(): void {
    this.isOver = true;
    clearTimeout(this.timer);
  }

  /** Only now is the game told who is away, or it would close a question that they may answer. */
  private end(): void {
    this.cancel();
    this.match.setWaiting(false);
    for (const person of this.missing) this.match.seats.tellPresence(person);
  }
}
