import { Worker } from 'node:worker_threads';
import { InputError } from '../../engine/errors.ts';
import type { JobRunner } from '../../engine/jobs.ts';
import { codeOf } from '../../platform/node/files.ts';
import { LIMITS } from './limits.ts';
import type { TaskReply } from './task-worker.ts';
import type { Task } from './tasks.ts';

const REST_MS = 60_000;

export const THREAD_HEAP = {
  maxOldGenerationSizeMb: LIMITS.threadMb,
  // With Node 24's larger default, a full thread overshoots its limit and aborts the process.
  maxYoungGenerationSizeMb: 48,
};

interface Order {
  owner: object;
  /** Called at the last moment, so that a bot is shown the newest view. */
  task(): Task;
  resolve(output: unknown): void;
  reject(error: Error): void;
}

interface Thread {
  worker: Worker;
  order?: Order;
  lastOwner?: object;
  timer?: NodeJS.Timeout;
}

function spawnTaskWorker(): Worker {
  return new Worker(new URL('./task-worker.js', import.meta.url), { resourceLimits: THREAD_HEAP });
}

function explained(error: Error): Error {
  if (codeOf(error) !== 'ERR_WORKER_OUT_OF_MEMORY') return error;
  return new InputError('The server gave up on this, which needs too much memory.');
}

/**
 * Threads that all rooms share. An owner has one task under way at most, and another thread starts
 * when all are busy, so a heavy task delays only its own room.
 */
export class Pool {
  private threads: Thread[] = [];
  private queue: Order[] = [];

  constructor(private readonly spawn: () => Worker = spawnTaskWorker) {}

  run<Output>(owner: object, task: () => Task): Promise<Output> {
    return new Promise((resolve, reject) => {
      this.queue.push({ owner, task, resolve, reject });
      this.dispatch();
    });
  }

  jobsOf(game: string): JobRunner {
    const jobs: JobRunner = {
      run: ({ name }, input) => this.run(jobs, () => ({ game, kind: 'job', job: name, input })),
      cancel: () => this.cancel(jobs),
    };
    return jobs;
  }

  /** The owner's promises never settle. */
  cancel(owner: object): void {
    this.queue = this.queue.filter((order) => order.owner !== owner);
    for (const thread of this.threads) {
      if (thread.lastOwner === owner) thread.lastOwner = undefined;
      if (thread.order?.owner === owner) this.retire(thread);
    }
  }

  close(): void {
    this.queue = [];
    for (const thread of this.threads) this.retire(thread);
  }

  private dispatch(): void {
    for (const order of [...this.queue]) {
      if (this.threads.some((thread) => thread.order?.owner === order.owner)) continue;
      const thread = this.threadFor(order.owner);
      if (!thread) return;
      this.queue.splice(this.queue.indexOf(order), 1);
      this.begin(thread, order);
    }
  }

  /** The same thread as last time if it is free, because bots keep their memories there. */
  private threadFor(owner: object): Thread | undefined {
    const idle = this.threads.filter(({ order }) => !order);
    if (idle.length > 0) return idle.find(({ lastOwner }) => lastOwner === owner) ?? idle[0];
    if (this.threads.length >= LIMITS.threads) return undefined;
    const thread: Thread = { worker: this.spawn() };
    thread.worker
      .on('message', (reply: TaskReply) => this.finish(thread, reply))
      .on('error', (error) => this.retire(thread, explained(error)))
      .unref();
    this.threads.push(thread);
    return thread;
  }

  private begin(thread: Thread, order: Order): void {
    const giveUp = (): void => {
      const seconds = LIMITS.taskMs / 1000;
      this.retire(thread, new InputError(`The server gave up on this after ${seconds} seconds.`));
    };
    thread.order = order;
    thread.lastOwner = order.owner;
    clearTimeout(thread.timer);
    thread.timer = setTimeout(giveUp, LIMITS.taskMs);
    try {
      thread.worker.postMessage(order.task());
    } catch (error) {
      queueMicrotask(() => this.retire(thread, error as Error));
    }
  }

  private finish(thread: Thread, reply: TaskReply): void {
    const { order } = thread;
    if (!order) return;
    thread.order = undefined;
    clearTimeout(thread.timer);
    thread.timer = setTimeout(() => this.retire(thread), REST_MS).unref();
    if ('output' in reply) order.resolve(reply.output);
    else order.reject(reply.badInput ? new InputError(reply.error) : new Error(reply.error));
    this.dispatch();
  }

  private retire(thread: Thread, error?: Error): void {
    this.threads = this.threads.filter((other) => other !== thread);
    clearTimeout(thread.timer);
    if (error) thread.order?.reject(error);
    thread.order = undefined;
    thread.worker.terminate();
    this.dispatch();
  }
}
