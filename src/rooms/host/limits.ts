// What one room allows. docs/reference/limits.md lists these, with those of the server.

interface Rate {
  burst: number;
  perSecond: number;
}

export const ROOM_LIMITS = {
  members: 300,
  /** People who have left and can come back. */
  departed: 300,
  /** From this many people on, an idle one makes way for a newcomer. */
  crowd: 100,
  chat: { burst: 10, perSecond: 1 },
  signals: { burst: 40, perSecond: 20 },
  commands: { burst: 100, perSecond: 2 },
  assets: { burst: 40, perSecond: 2 },
  keptSignals: 50,
  actionsPerMatch: 100_000,
  idleMs: 60 * 60_000,
  /** From admission to the connection, and from there to `hello`. */
  arrivalMs: 20_000,
  /** After a restart, how long a match waits for the others once one person is back. */
  regroupMs: 4000,
};

/** A token bucket. */
export class RateLimit {
  private tokens: number;
  private filledAt = performance.now();

  constructor(private readonly rate: Rate) {
    this.tokens = rate.burst;
  }

  get left(): number {
    const now = performance.now();
    const gained = ((now - this.filledAt) / 1000) * this.rate.perSecond;
    this.tokens = Math.min(this.rate.burst, this.tokens + gained);
    this.filledAt = now;
    return Math.floor(this.tokens);
  }

  get isFull(): boolean {
    return this.left === this.rate.burst;
  }

  take(): boolean {
    if (this.left < 1) return false;
    this.tokens--;
    return true;
  }
}
