import { InputError } from '../../engine/errors.ts';

interface Rate {
  burst: number;
  perSecond: number;
}

const MB = 2 ** 20;

/** Set so that a class of 200 behind one address is never refused. docs/limits.md lists them. */
export const LIMITS = {
  connections: 10_000,
  connectionsPerAddress: 2000,
  rooms: 2000,
  roomsPerAddress: 600,
  membersPerRoom: 300,
  requests: { burst: 5000, perSecond: 200 },
  wrongCodes: { burst: 600, perSecond: 1 },
  messages: { burst: 400, perSecond: 100 },
  signals: { burst: 40, perSecond: 20 },
  commands: { burst: 100, perSecond: 2 },
  keptSignals: 50,
  uploadBytes: 8 * MB,
  /** What a file holds, as JSON. */
  readUploadBytes: 16 * MB,
  allUploadBytes: 128 * MB,
  unreadBytes: MB,
  actionsPerMatch: 100_000,
  heapShareForNew: 1 / 2,
  heapShareForMoves: 2 / 3,
  idleMs: 60 * 60_000,
  /** From admission to the first word on the WebSocket. */
  arrivalMs: 20_000,
  threads: 8,
  threadMb: 512,
  taskMs: 20_000,
};

export const SHUTTING_DOWN = 'The server is shutting down.';
export const TOO_MANY_REQUESTS = 'Too many requests. Wait a moment.';

/** A request that is turned down, with its HTTP status. */
export class Refusal extends InputError {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** A token bucket. */
export class Allowance {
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
