// A member's numbered actions, from when they are made until the server has dealt with them.
import { MOST_FRAME_BYTES } from '../protocol.ts';

/** An older action is not sent again after a drop, since the game has moved on. */
const FRESH_MS = 5000;
const ENVELOPE_BYTES = 64;

interface Pending {
  n: number;
  action: unknown;
  madeAt: number;
}

export function fitsInFrame(action: unknown): boolean {
  const bytes = new TextEncoder().encode(JSON.stringify(action));
  return bytes.length <= MOST_FRAME_BYTES - ENVELOPE_BYTES;
}

export class Outbox {
  pending: Pending[] = [];
  private lastN = 0;

  /** Gives its number. */
  add(action: unknown): number {
    this.pending.push({ n: ++this.lastN, action, madeAt: Date.now() });
    return this.lastN;
  }

  /** After a reload, the server's count is ahead of ours. */
  confirmUpTo(acted: number): void {
    this.lastN = Math.max(this.lastN, acted);
    this.takeOut(({ n }) => n <= acted);
  }

  takeRefused(refused: number | undefined): unknown {
    return this.takeOut(({ n }) => n === refused)[0];
  }

  takeStale(): unknown[] {
    const oldest = Date.now() - FRESH_MS;
    return this.takeOut(({ madeAt }) => madeAt <= oldest);
  }

  private takeOut(isGone: (entry: Pending) => boolean): unknown[] {
    const gone = this.pending.filter(isGone);
    this.pending = this.pending.filter((entry) => !isGone(entry));
    return gone.map(({ action }) => action);
  }
}
