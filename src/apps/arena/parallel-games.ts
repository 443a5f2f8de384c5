// Spreads a batch's games over worker threads in ranges, and hands the results back in order.
import { setTimeout as sleep } from 'node:timers/promises';
import { killTree } from '../../platform/node/child-program.ts';
import { startWorker } from '../../platform/node/threads.ts';
import { type SpawnThread, type TaskReply, ThreadPool } from '../../runtime/thread-pool.ts';
import type { Batch, SeedResults } from './batch.ts';

/** Long enough to hide the cost of posting a range, and short enough to keep the workers level. */
const RANGE_MS = 40;
const LARGEST_RANGE = 500;
/** How far play may run ahead of a slow game or a slow reader. This bounds memory. */
const MOST_AHEAD_PER_WORKER = 4 * LARGEST_RANGE;
const STOP_MS = 1000;

export type ArenaTask = { first: number; count: number } | 'stop';
export type PlayedRange = { seeds: SeedResults[]; ms: number };
export type BotProcessNews = { pid: number; isRunning: boolean };

/** `pids` is kept up to date with the outside bots that the threads have running. */
function arenaThreads(batch: Batch, pids: Set<number>): SpawnThread<ArenaTask> {
  return (onReply, onCrash) => {
    const receive = (posted: TaskReply | BotProcessNews): void => {
      if (!('pid' in posted)) onReply(posted);
      else if (posted.isRunning) pids.add(posted.pid);
      else pids.delete(posted.pid);
    };
    const worker = startWorker('./arena-worker.js', receive, onCrash, { workerData: batch });
    const exited = new Promise((resolve) => worker.on('exit', resolve));
    // Asks first, since a worker that is cut off as it starts a bot cannot tell us the pid.
    const terminate = async (): Promise<void> => {
      worker.postMessage('stop' satisfies ArenaTask);
      await Promise.race([exited, sleep(STOP_MS, undefined, { ref: false })]);
      await worker.terminate();
    };
    return { postMessage: (task) => worker.postMessage(task), terminate };
  };
}

export class ParallelGames {
  private readonly pool: ThreadPool<ArenaTask>;
  /** Ranges that wait for their turn, by first game. */
  private readonly played = new Map<number, SeedResults[]>();
  private readonly botPids = new Set<number>();
  private rangeSize = 1;
  private running = 0;
  private dealt = 0;
  private delivered = 0;
  private failure: unknown;
  private onChange: (() => void) | undefined;

  constructor(private readonly batch: Batch) {
    this.pool = new ThreadPool(arenaThreads(batch, this.botPids), { threads: batch.workers });
    process.on('exit', () => this.botPids.forEach(killTree));
  }

  /** Ends early, and quietly, once `signal` is aborted. The threads and bots end with it. */
  async *results(signal: AbortSignal): AsyncGenerator<SeedResults[]> {
    signal.addEventListener('abort', () => this.onChange?.());
    try {
      while (this.delivered < this.batch.games && !signal.aborted) {
        if (this.failure) throw this.failure;
        this.deal();
        // A tournament takes any range, so that a slow entry holds up nobody's results.
        const [next] = this.batch.schedule ? this.played.keys() : [this.delivered];
        const seeds = this.played.get(next);
        if (seeds) {
          this.played.delete(next);
          this.delivered += seeds.length;
          yield seeds;
        } else {
          await new Promise<void>((resolve) => {
            this.onChange = resolve;
          });
        }
      }
    } finally {
      await this.pool.close();
      this.botPids.forEach(killTree);
      this.botPids.clear();
    }
  }

  private deal(): void {
    const { games, workers } = this.batch;
    const end = Math.min(games, this.delivered + workers * MOST_AHEAD_PER_WORKER);
    while (this.running < workers && this.dealt < end) {
      const count = Math.min(this.rangeSize, Math.ceil((end - this.dealt) / workers));
      this.play({ first: this.dealt, count });
      this.dealt += count;
    }
  }

  private async play(range: Exclude<ArenaTask, 'stop'>): Promise<void> {
    this.running++;
    try {
      const { seeds, ms } = await this.pool.run<PlayedRange>(range, () => range);
      const fitting = Math.ceil((RANGE_MS * seeds.length) / ms);
      this.rangeSize = Math.min(fitting, 2 * this.rangeSize, LARGEST_RANGE);
      this.played.set(range.first, seeds);
    } catch (error) {
      this.failure ??= error;
    }
    this.running--;
    this.onChange?.();
  }
}
