import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { InputError } from '../../engine/errors.ts';
import { killTree } from '../../platform/node/child-program.ts';
import type { Plan, Round } from './plan.ts';
import type { Order, Reply } from './worker.ts';

/** Long enough to hide the cost of a message, and short enough to keep the workers level. */
const SHARE_MS = 40;
const LARGEST_SHARE = 500;
/** How far play may run ahead of a slow game or a slow reader. This bounds memory. */
const MOST_AHEAD_PER_WORKER = 4 * LARGEST_SHARE;
const STOP_MS = 1000;

/** Spreads a plan's games over worker threads, and hands them back in order. */
export class Pool {
  private readonly workers: Worker[];
  private readonly exits: Promise<unknown>[] = [];
  private readonly idle: Worker[];
  /** Shares that wait for their turn, by first game. */
  private readonly played = new Map<number, Round[]>();
  private readonly botPids = new Set<number>();
  private shareSize = 1;
  private dealt = 0;
  private delivered = 0;
  private failure: Error | undefined;
  private onChange: (() => void) | undefined;

  constructor(private readonly plan: Plan) {
    process.on('exit', () => this.botPids.forEach(killTree));
    this.workers = Array.from({ length: plan.workers }, () => this.startWorker());
    this.idle = [...this.workers];
  }

  /** Ends early, and quietly, once `signal` is aborted. */
  async *shares(signal: AbortSignal): AsyncGenerator<Round[]> {
    signal.addEventListener('abort', () => this.onChange?.());
    while (this.delivered < this.plan.games && !signal.aborted) {
      if (this.failure) throw this.failure;
      this.deal();
      const rounds = this.played.get(this.delivered);
      if (rounds) {
        this.played.delete(this.delivered);
        this.delivered += rounds.length;
        yield rounds;
      } else {
        await new Promise<void>((resolve) => {
          this.onChange = resolve;
        });
      }
    }
  }

  /** Asks first, since a worker that is cut off as it starts a bot cannot tell us the pid. */
  async close(): Promise<void> {
    for (const worker of this.workers) worker.postMessage('stop' satisfies Order);
    await Promise.race([Promise.all(this.exits), sleep(STOP_MS, undefined, { ref: false })]);
    await Promise.all(this.workers.map((worker) => worker.terminate()));
    this.botPids.forEach(killTree);
    this.botPids.clear();
  }

  private startWorker(): Worker {
    // The build puts every entry point and chunk in one folder.
    const worker = new Worker(new URL('./arena-worker.js', import.meta.url), {
      workerData: this.plan,
    });
    worker.on('message', (reply: Reply) => this.receive(worker, reply));
    worker.on('error', (error) => {
      // An error loses its class between threads.
      this.failure ??= error.name === 'InputError' ? new InputError(error.message) : error;
      this.onChange?.();
    });
    this.exits.push(new Promise((resolve) => worker.on('exit', resolve)));
    return worker;
  }

  private receive(worker: Worker, reply: Reply): void {
    if (reply.type === 'process') {
      if (reply.isRunning) this.botPids.add(reply.pid);
      else this.botPids.delete(reply.pid);
      return;
    }
    const fitting = Math.ceil((SHARE_MS * reply.rounds.length) / reply.ms);
    this.shareSize = Math.min(fitting, 2 * this.shareSize, LARGEST_SHARE);
    this.played.set(reply.first, reply.rounds);
    this.idle.push(worker);
    this.onChange?.();
  }

  private deal(): void {
    const { games, workers } = this.plan;
    const end = Math.min(games, this.delivered + workers * MOST_AHEAD_PER_WORKER);
    while (this.idle.length > 0 && this.dealt < end) {
      const count = Math.min(this.shareSize, Math.ceil((end - this.dealt) / workers));
      this.idle.pop()?.postMessage({ first: this.dealt, count } satisfies Order);
      this.dealt += count;
    }
  }
}
