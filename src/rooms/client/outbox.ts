// A member's numbered actions, from when they are made until the server has dealt with them.
import { type ClientMessage, FRESH_MS, MOST_FRAME_BYTES } from '../protocol.ts';

const ENVELOPE_BYTES = 128;
/** More at once would count as a flood. */
const MOST_RESENT = 200;
/** On a sound connection an action is confirmed long before this. */
export const SLOW_MS = 700;

interface Pending {
  n: number;
  action: unknown;
  madeAt: number;
  /** Absent if the server is release 0.1.0. */
  moment: string | undefined;
}

export function fitsInFrame(action: unknown): boolean {
  const bytes = new TextEncoder().encode(JSON.stringify(action));
  return bytes.length <= MOST_FRAME_BYTES - ENVELOPE_BYTES;
}

/** It is dated back from the play time now, so that it also ages while the game's clock stands. */
export function actMessage({ n, action, madeAt, moment }: Pending, elapsed: number): ClientMessage {
  if (moment === undefined) return { type: 'act', n, action };
  return { type: 'act', n, action, made: { moment, ms: elapsed - (Date.now() - madeAt) } };
}

export class Outbox {
  pending: Pending[] = [];
  private lastN = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private slowUpTo = 0;

  constructor(private readonly onSlow: () => void) {}

  /** An action has waited for long enough that the player should be told. */
  get isSlow(): boolean {
    return this.pending.length > 0 && this.pending[0].n <= this.slowUpTo;
  }

  add(action: unknown, moment: string | undefined): Pending {
    const entry = { n: ++this.lastN, action, madeAt: Date.now(), moment };
    this.pending.push(entry);
    this.watch();
    return entry;
  }

  /** After a reload, the server's count is ahead of ours. */
  confirmUpTo(acted: number): void {
    this.lastN = Math.max(this.lastN, acted);
    this.takeOut(({ n }) => n <= acted);
  }

  takeRefused(refused: number | undefined): unknown {
    return this.takeOut(({ n }) => n === refused)[0];
  }

  /** Those not worth sending again. The server judges the rest, unless it names no moments. */
  takeStale(): unknown[] {
    const oldest = Date.now() - FRESH_MS;
    return this.takeOut(
      ({ n, madeAt, moment }) =>
        n <= this.lastN - MOST_RESENT || (moment === undefined && madeAt <= oldest),
    );
  }

  stopWatching(): void {
    clearTimeout(this.timer);
  }

  private watch(): void {
    const { lastN } = this;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.slowUpTo = lastN;
      if (this.isSlow) this.onSlow();
      else if (this.pending.length > 0) this.watch();
    }, SLOW_MS);
  }

  private takeOut(isGone: (entry: Pending) => boolean): unknown[] {
    const gone = this.pending.filter(isGone);
    this.pending = this.pending.filter((entry) => !isGone(entry));
    return gone.map(({ action }) => action);
  }
}
