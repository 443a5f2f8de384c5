// Journals in Redis Streams. Each write is checked against the room's fencing number.

import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import {
  type Claim,
  type Lease,
  RoomLostError,
  type RoomStore,
} from '../../../rooms/journal/store.ts';
import type { RedisLink } from './link.ts';

type Operation = 'check' | 'append' | 'replace' | 'release' | 'remove' | 'setAside';
type Outcome = 'done' | 'behind' | 'lost';
type StreamEntry = [id: string, fields: [name: string, entry: string]];

class RedisLease implements Lease {
  onLost?: () => void;
  onBehind?: () => void;
  keptUntil?: () => number | undefined;
  private writes = 0;
  private confirmedAt = performance.now();

  constructor(
    private readonly link: RedisLink,
    private readonly code: string,
    private readonly fence: number,
    private readonly forget: () => void,
  ) {}

  append(entry: string): Promise<void> {
    return this.write('append', entry);
  }

  replace(entry: string): Promise<void> {
    return this.write('replace', entry);
  }

  release(): Promise<void> {
    return this.end('release');
  }

  remove(): Promise<void> {
    return this.end('remove');
  }

  async setAside(): Promise<string> {
    const key = `tickcade:damaged:${this.code}`;
    await this.end('setAside', key);
    return key;
  }

  /** A quiet room writes nothing, so it would not learn what an outage or a freeze has done. */
  async check(): Promise<void> {
    if ((await this.send('check')) === 'behind') this.onBehind?.();
  }

  private async write(operation: Operation, entry: string): Promise<void> {
    // Counted even if it is never sent, so that the next check finds the journal behind.
    const before = this.writes++;
    const outcome = await this.link.unlessDown(() => this.send(operation, entry, before));
    if (outcome === 'lost') throw new RoomLostError();
    if (outcome === 'behind') {
      throw new InputError(msg('serve.redisBehind', 'Redis has lost part of the journal'));
    }
  }

  /** In an outage it is left queued, and done when Redis is back. */
  private async end(operation: Operation, key?: string): Promise<void> {
    this.forget();
    const ending = this.send(operation, key).catch(() => {});
    await this.link.unlessDown(() => ending).catch(() => {});
  }

  private async send(operation: Operation, entry = '', writes = this.writes): Promise<Outcome> {
    const { link, code, fence } = this;
    // If Redis has forgotten the room too, nothing shows whether it moved during a freeze.
    const isSure = String(!link.wasFrozenSince(this.confirmedAt));
    const sentAt = performance.now();
    const outcome = await link.run<Outcome>(
      'fenced',
      code,
      fence,
      writes,
      isSure,
      operation,
      entry,
      (this.keptUntil?.() ?? 0) - Date.now(),
    );
    if (outcome === 'lost') {
      this.forget();
      // Nobody waits any more for a write that was sent before an outage.
      this.onLost?.();
    } else this.confirmedAt = sentAt;
    return outcome;
  }
}

export class RedisStore implements RoomStore {
  private readonly leases = new Map<string, RedisLease>();
  private readonly claiming = new Set<string>();

  constructor(private readonly link: RedisLink) {
    link.on('resumed', () => {
      // If a check fails, the room's next write finds out the same.
      for (const lease of this.leases.values()) lease.check().catch(() => {});
    });
  }

  async create(code: string): Promise<Lease | undefined> {
    const fence = await this.link.unlessDown(() => this.link.run<number | null>('create', code));
    return fence === null ? undefined : this.hold(code, fence);
  }

  /** It waits through an outage: a claim that was given up on might still have won the room. */
  async claim(code: string): Promise<Claim | undefined> {
    const { link, claiming } = this;
    if (!link.isSettled || this.leases.has(code) || claiming.has(code)) return undefined;
    claiming.add(code);
    const won = await link
      .run<[number, StreamEntry[]] | null>('claim', code, String(!link.isNew))
      .finally(() => claiming.delete(code));
    if (!won) return undefined;
    const [fence, stream] = won;
    return { lease: this.hold(code, fence), entries: stream.map(([, [, entry]]) => entry) };
  }

  async unowned(): Promise<string[]> {
    return this.link.isSettled ? this.link.run('unowned') : [];
  }

  async close(): Promise<void> {
    this.link.stop();
    await this.link.unlessDown(() => this.link.run('leave')).catch(() => {});
  }

  private hold(code: string, fence: number): RedisLease {
    const lease = new RedisLease(this.link, code, fence, () => {
      if (this.leases.get(code) === lease) this.leases.delete(code);
    });
    this.leases.set(code, lease);
    return lease;
  }
}
