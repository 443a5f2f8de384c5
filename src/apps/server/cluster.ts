// The Redis through which several server processes find each other's rooms. It holds no game.

import { matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { describeError, InputError } from '../../engine/errors.ts';
import { msg, type Text } from '../../engine/messages.ts';

const CLAIM_SECONDS = 60;
const RETRY_MS = 500;
/** After an outage, the time that every process needs to list its rooms again. */
const RELISTING_MS = 4 * RETRY_MS;

/** Nobody reads a listing's head count, and writing it would make every join wait for Redis. */
class QuietDriver extends RedisDriver {
  override async update(): Promise<boolean> {
    return true;
  }
}

class ClosablePresence extends RedisPresence {
  /** `quit` would wait for ever on a Redis that is down. */
  override shutdown(): void {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}

export class Cluster {
  readonly presence: RedisPresence;
  readonly driver: RedisDriver;
  private trustedFrom = 0;

  private constructor(
    private readonly redis: Redis,
    log: (line: Text) => void,
  ) {
    this.presence = new ClosablePresence(redis);
    this.driver = new QuietDriver(redis);
    let wasUp = true;
    redis.on('reconnecting', () => {
      if (wasUp) {
        log(msg('serve.redisDown', 'Redis is down. Games go on, but no new room can open.'));
      }
      wasUp = false;
    });
    redis.on('ready', () => {
      wasUp = true;
      this.trustedFrom = performance.now() + RELISTING_MS;
      log(msg('serve.redisBack', 'Redis is back.'));
      matchMaker.restoreMissingRoomCaches().catch((error) => log(describeError(error)));
    });
  }

  /** Throws `InputError`. */
  static async connect(url: string, log: (line: Text) => void): Promise<Cluster> {
    if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) {
      throw new InputError(
        msg('serve.badRedis', '--redis needs a URL such as redis://127.0.0.1:6379.'),
      );
    }
    // With a limit on retries, a long outage would end the process.
    const redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => RETRY_MS });
    await new Promise((resolve, reject) => redis.once('ready', resolve).on('error', reject)).catch(
      (error) => {
        redis.disconnect();
        throw new InputError(
          msg('serve.noRedis', 'Cannot use Redis at {host}: {cause}.', {
            host: new URL(url).host,
            cause: describeError(error),
          }),
        );
      },
    );
    return new Cluster(redis, log);
  }

  get isUp(): boolean {
    return this.redis.status === 'ready' && performance.now() >= this.trustedFrom;
  }

  /** Atomic. The claim need only last until the room's listing is written. */
  async claim(code: string): Promise<boolean> {
    const won = await this.redis.set(`tickcade:code:${code}`, 1, 'EX', CLAIM_SECONDS, 'NX');
    return won !== null && !(await this.driver.has(code));
  }

  close(): void {
    this.presence.shutdown();
  }
}
