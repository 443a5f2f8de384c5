// Several servers that share one Redis: where each room is, and its journal.

import { randomUUID } from 'node:crypto';
import { RedisPresence } from '@colyseus/redis-presence';
import type { Redis } from 'ioredis';
import { msg, type Text } from '../../engine/messages.ts';
import { HttpError } from './http.ts';
import { RedisLink } from './redis/link.ts';
import { RedisStore } from './redis/store.ts';

const NO_LIST = msg(
  'server.redisDown',
  'The server has lost its list of rooms for now. Try again in a moment.',
);

/** Carries Colyseus's calls between processes, and nothing else. */
class CallsOnlyPresence extends RedisPresence {
  /** Nobody reads Colyseus's head counts, and each dead process would leave one for ever. */
  override async hset(): Promise<boolean> {
    return true;
  }

  override async hdel(): Promise<boolean> {
    return true;
  }

  /** `quit` would wait for ever on a Redis that is down. */
  override shutdown(): void {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}

interface Place {
  processId: string;
  publicAddress: string;
}

/** A process is named by an id of its own and its public address. */
function placeOf(name: string): Place {
  const [processId, publicAddress] = name.split(' ');
  return { processId, publicAddress };
}

export class Cluster {
  readonly presence: RedisPresence;
  readonly store: RedisStore;

  private constructor(
    redis: Redis,
    private readonly link: RedisLink,
    log: (line: Text) => void,
  ) {
    this.presence = new CallsOnlyPresence(redis);
    this.store = new RedisStore(link);
    link.on('down', () =>
      log(msg('serve.redisDown', 'Redis is down. Games go on unsaved, and no new room can open.')),
    );
    link.on('up', () => log(msg('serve.redisBack', 'Redis is back.')));
  }

  /** Throws `InputError`. `address` is where clients reach this process. */
  static async join(redis: Redis, address: string, log: (line: Text) => void): Promise<Cluster> {
    const link = new RedisLink(redis, `${randomUUID()} ${address}`);
    await link.unlessDown(() => link.beat());
    return new Cluster(redis, link, log);
  }

  /** The public addresses of the servers that are alive. */
  get addresses(): string[] {
    return [...new Set(this.link.servers.map((name) => placeOf(name).publicAddress))];
  }

  /** Refuses with 503 as soon as Redis counts as down, where `work` would hang. */
  async unlessDown<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    return this.link.unlessDown(work).catch((error) => {
      throw this.link.isDown ? new HttpError(503, NO_LIST) : error;
    });
  }

  /** Gives nothing if there is no such room. Throws `HttpError` while that cannot be known. */
  async find(code: string, isReturn: boolean): Promise<Place | 'unowned' | undefined> {
    const { link } = this;
    const owner = await this.unlessDown(() => link.run<string | null>('owner', code));
    if (owner !== null) return owner ? placeOf(owner) : 'unowned';
    // Redis may have come back empty, and a member who is told "no such room" gives up.
    if (!link.isSettled || (isReturn && link.isNew)) throw new HttpError(503, NO_LIST);
    return undefined;
  }

  close(): void {
    this.presence.shutdown();
  }
}
