import { describeError, InputError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import type { Job, JobRunner } from '../engine/jobs.ts';

export interface JobOrder {
  id: number;
  game: string;
  job: string;
  input: unknown;
}

export type JobReply =
  { id: number; output: unknown } | { id: number; error: string; badInput: boolean };

export interface JobThread {
  post(order: JobOrder): void;
  terminate(): void;
}

export type SpawnJobThread = (
  onReply: (reply: JobReply) => void,
  onCrash: (error: Error) => void,
) => JobThread;

interface Waiter {
  resolve(output: unknown): void;
  reject(error: Error): void;
}

type LoadGame = (id: string) => Promise<Game>;

async function doJob(order: JobOrder, load: LoadGame): Promise<JobReply> {
  const { id } = order;
  try {
    const job = (await load(order.game)).jobs?.find(({ name }) => name === order.job);
    if (!job) throw new Error(`${order.game} does not list a job named ${order.job}.`);
    return { id, output: job.run(order.input) };
  } catch (error) {
    return { id, error: describeError(error), badInput: error instanceof InputError };
  }
}

/** The worker's half. Orders queue, because a second import of a game can finish before the first. */
export function takeOrders(
  load: LoadGame,
  reply: (reply: JobReply) => void,
): (order: JobOrder) => void {
  let queue = Promise.resolve();
  return (order) => {
    queue = queue.then(async () => reply(await doJob(order, load)));
  };
}

/** Runs one game's jobs in order on a thread, which starts with the first job. */
export class WorkerJobs implements JobRunner {
  private thread: JobThread | undefined;
  private readonly waiters = new Map<number, Waiter>();
  private lastId = 0;

  constructor(
    private readonly game: string,
    private readonly spawn: SpawnJobThread,
  ) {}

  run<Input, Output>(job: Job<Input, Output>, input: Input): Promise<Output> {
    return new Promise((resolve, reject) => {
      this.thread ??= this.spawn(
        (reply) => this.settle(reply),
        (error) => this.crash(error),
      );
      const id = ++this.lastId;
      this.waiters.set(id, { resolve, reject });
      this.thread.post({ id, game: this.game, job: job.name, input });
    });
  }

  /** An idle thread is kept, so that cancelling before each new job costs no start-up. */
  cancel(): void {
    if (this.waiters.size > 0) this.close();
  }

  close(): void {
    this.thread?.terminate();
    this.thread = undefined;
    this.waiters.clear();
  }

  private settle(reply: JobReply): void {
    const waiter = this.waiters.get(reply.id);
    this.waiters.delete(reply.id);
    if ('output' in reply) waiter?.resolve(reply.output);
    else waiter?.reject(reply.badInput ? new InputError(reply.error) : new Error(reply.error));
  }

  private crash(error: Error): void {
    for (const waiter of this.waiters.values()) waiter.reject(error);
    this.close();
  }
}
