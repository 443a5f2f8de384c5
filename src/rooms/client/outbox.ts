import { MOST_MESSAGE_BYTES } from '../protocol.ts';

/** An older action is not sent again after a drop, since the game has moved on. */
const FRESH_MS = 5000;
const ENVELOPE_BYTES = 64;

interface Pending<Action> {
  n: number;
  action: Action;
  madeAt: number;
}

export function fitsInMessage(action: unknown): boolean {
  const bytes = new TextEncoder().encode(JSON.stringify(action));
  return bytes.length <= MOST_MESSAGE_BYTES - ENVELOPE_BYTES;
}

/** A member's numbered actions, from when they are made until the server has dealt with them. */
export class Outbox<Action> {
  pending: Pending<Action>[] = [];
  private lastN = 0;

  /** Gives its number. */
  add(action: Action): number {
    this.pending.push({ n: ++this.lastN, action, madeAt: Date.now() });
    return this.lastN;
  }

  /** After a reload, the server's count is ahead of ours. */
  confirmUpTo(acted: number): void {
    this.lastN = Math.max(this.lastN, acted);
    this.takeOut(({ n }) => n <= acted);
  }

  takeRefused(refused: number | undefined): Action | undefined {
    return this.takeOut(({ n }) => n === refused)[0];
  }

  takeStale(): Action[] {
    const oldest = Date.now() - FRESH_MS;
    return this.takeOut(({ madeAt }) => madeAt <= oldest);
  }

  private takeOut(isGone: (entry: Pending<Action>) => boolean): Action[] {
    const gone = this.pending.filter(isGone);
    this.pending = this.pending.filter((entry) => !isGone(entry));
    return gone.map(({ action }) => action);
  }
}
