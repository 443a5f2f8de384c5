// Runs one of a game's jobs on several threads at once, under a watchdog.
import type { Job, Threads, Watchdog } from '../engine/jobs.ts';
import { ThreadPool } from './thread-pool.ts';
import type { JobTask, SpawnJobThread } from './worker-jobs.ts';

const LOOK_MS = 100;

export class JobThreads implements Threads {
  readonly most = 16;
  private readonly pool: ThreadPool<JobTask>;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly game: string,
    spawn: SpawnJobThread,
  ) {
    this.pool = new ThreadPool(spawn, { threads: this.most });
  }

  run<Input, Output>(
    { name }: Job<Input, Output>,
    inputs: readonly Input[],
    watchdog: Watchdog,
  ): Promise<Output[] | undefined> {
    this.cancel();
    return new Promise((resolve, reject) => {
      if (inputs.length > this.most) throw new RangeError(`At most ${this.most} threads can run.`);
      const timer = this.watch(watchdog, () => resolve(undefined));
      const endWith =
        <Value>(settle: (value: Value) => void) =>
        (value: Value): void => {
          if (this.timer !== timer) return;
          this.cancel();
          settle(value);
        };
      const outputs = inputs.map((input) =>
        this.pool.run<Output>({}, () => ({ kind: 'job', game: this.game, job: name, input })),
      );
      Promise.all(outputs).then(endWith(resolve), endWith(reject));
    });
  }

  cancel(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.pool.close();
  }

  /** It counts its looks and reads no clock, so time spent under Ctrl-Z is not held against them. */
  private watch(watchdog: Watchdog, timedOut: () => void): ReturnType<typeof setInterval> {
    let waitedMs = 0;
    this.timer = setInterval(() => {
      waitedMs += LOOK_MS;
      if (waitedMs < watchdog.ms) {
        watchdog.look?.();
        return;
      }
      this.cancel();
      timedOut();
    }, LOOK_MS);
    return this.timer;
  }
}
