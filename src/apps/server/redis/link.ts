// This server's connection to Redis. A heartbeat renews its leases, and shows whether Redis answers.

import { EventEmitter } from 'node:events';
import { Redis } from 'ioredis';
import { describeError, InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { LEASE_MS, SCRIPTS } from './scripts.ts';

const BEAT_MS = 500;
/** Counted in beats and not in time, so that a process that was frozen does not blame Redis. */
const MOST_MISSED_BEATS = 4;
const SILENT_SOCKET_MS = 5000;
/** After an outage, the time that every server gets to renew its leases and mend its journals. */
const SETTLING_MS = 3000;

const REDIS_SILENT = msg('serve.redisSilent', 'Redis does not answer');

/** `resumed` means that leases may have been lost, or journals cut short, since the last beat. */
type LinkEvents = Record<'down' | 'up' | 'resumed', []>;

/** Throws `InputError`. */
export async function connectRedis(url: string): Promise<Redis> {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) {
    throw new InputError(
      msg('serve.badRedis', '--redis needs a URL such as redis://127.0.0.1:6379.'),
    );
  }
  const redis = new Redis(url, {
    // With a limit on retries, a long outage would end the process.
    maxRetriesPerRequest: null,
    retryStrategy: () => BEAT_MS,
    socketTimeout: SILENT_SOCKET_MS,
  });
  try {
    await new Promise((resolve, reject) => redis.once('ready', resolve).on('error', reject));
    // A Redis that is too old, or does not allow scripts, is found out here.
    await redis.eval(SCRIPTS.leave, 0, '');
    return redis;
  } catch (error) {
    redis.disconnect();
    throw new InputError(
      msg('serve.noRedis', 'Cannot use Redis at {host}: {cause}.', {
        host: new URL(url).host,
        cause: describeError(error),
      }),
    );
  }
}

export class RedisLink extends EventEmitter<LinkEvents> {
  isDown = false;
  /** Those that were alive at the last beat. */
  servers: string[] = [];
  private readonly timer = setInterval(() => this.tick(), BEAT_MS);
  private readonly waiting = new Set<(error: Error) => void>();
  private readonly startedAt = performance.now();
  private tickedAt = this.startedAt;
  private wokeAt = 0;
  private heardAt = this.startedAt;
  private settledAt = 0;
  /** Undefined while no beat is under way. */
  private missedBeats: number | undefined;
  private isBroken = false;

  /** `name` stands for this process in Redis. */
  constructor(
    private readonly redis: Redis,
    readonly name: string,
  ) {
    super();
    redis.on('close', () => {
      this.isBroken = true;
    });
  }

  /** Whether the servers have had time to put right what an outage did. */
  get isSettled(): boolean {
    if (this.isDown || this.isBroken || this.wasFrozenSince(this.heardAt)) return false;
    return performance.now() >= this.settledAt;
  }

  /** A new server cannot know whether there has just been an outage. */
  get isNew(): boolean {
    return performance.now() < this.startedAt + SETTLING_MS;
  }

  /** Whether this process has since stood still for so long that it may have lost its rooms. */
  wasFrozenSince(time: number): boolean {
    const now = performance.now();
    if (now - this.tickedAt > LEASE_MS - 2 * BEAT_MS) this.wokeAt = now;
    return time < this.wokeAt;
  }

  /** Waits through an outage. */
  run<Answer>(script: keyof typeof SCRIPTS, ...args: (string | number)[]): Promise<Answer> {
    return this.redis.eval(SCRIPTS[script], 0, this.name, ...args) as Promise<Answer>;
  }

  /** Fails as soon as Redis counts as down. Work that has begun may still be done later. */
  unlessDown<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.isDown) throw new InputError(REDIS_SILENT);
      this.waiting.add(reject);
      work()
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  async beat(): Promise<void> {
    const sentAt = performance.now();
    const [hadEnded, servers] = await this.run<[number, string[]]>('heartbeat');
    const isResumed = this.isDown || this.isBroken || (hadEnded && this.servers.length > 0);
    const wasDown = this.isDown;
    this.servers = servers;
    this.heardAt = sentAt;
    this.missedBeats = undefined;
    this.isDown = false;
    this.isBroken = false;
    if (wasDown) this.emit('up');
    if (!isResumed) return;
    this.settledAt = performance.now() + SETTLING_MS;
    this.emit('resumed');
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private tick(): void {
    // Rooms that may be another's by now must not play on unsaved, so they wait for Redis.
    const mustWait = this.wasFrozenSince(this.heardAt);
    this.tickedAt = performance.now();
    if (this.missedBeats === undefined) {
      this.missedBeats = 0;
      this.beat().catch(() => {
        this.missedBeats = undefined;
        if (!mustWait) this.goDown();
      });
    } else if (++this.missedBeats >= MOST_MISSED_BEATS && !mustWait) this.goDown();
  }

  private goDown(): void {
    if (this.isDown) return;
    this.isDown = true;
    this.emit('down');
    for (const reject of this.waiting) reject(new InputError(REDIS_SILENT));
    this.waiting.clear();
  }
}
