// Runs a game's jobs on worker threads, so that they hold up neither a screen nor a server.
import type { Game } from '../engine/game.ts';
import type { Job, JobRunner } from '../engine/jobs.ts';
import { type SpawnThread, type TaskRunner, ThreadPool } from './thread-pool.ts';

export interface JobTask {
  kind: 'job';
  game: string;
  job: string;
  input: unknown;
}

export type SpawnJobThread = SpawnThread<JobTask>;

/** The worker's side. */
export function runJob(game: Game, task: JobTask): unknown {
  const job = game.jobs?.find(({ name }) => name === task.job);
  if (!job) throw new Error(`${task.game} does not list a job named ${task.job}.`);
  return job.run(task.input);
}

/** One match's jobs, in order, on a pool that others may share. */
export class PooledJobs<Pool extends TaskRunner<JobTask>> implements JobRunner {
  constructor(
    private readonly game: string,
    protected readonly pool: Pool,
  ) {}

  run<Input, Output>({ name }: Job<Input, Output>, given: Input): Promise<Output> {
    // A view is updated in place, and the job may have to wait for its turn.
    const input = structuredClone(given);
    return this.pool.run(this, () => ({ kind: 'job', game: this.game, job: name, input }));
  }

  cancel(): void {
    this.pool.cancel(this);
  }
}

/** A screen's jobs, on a thread of their own that starts with the first job. */
export class WorkerJobs extends PooledJobs<ThreadPool<JobTask>> {
  constructor(game: string, spawn: SpawnJobThread) {
    super(game, new ThreadPool(spawn, { threads: 1 }));
  }

  close(): void {
    this.pool.close();
  }
}
