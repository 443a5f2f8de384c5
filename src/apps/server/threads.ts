// The threads that all rooms share, for work that would hold them all up on the main thread.

import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { codeOf } from '../../platform/node/files.ts';
import { spawnTaskThread } from '../../platform/node/threads.ts';
import type { BotTask } from '../../rooms/host/bots.ts';
import { type SpawnThread, type TaskRunner, ThreadPool } from '../../runtime/thread-pool.ts';
import type { JobTask } from '../../runtime/worker-jobs.ts';
import { LIMITS } from './limits.ts';
import type { FileTask } from './slices.ts';

export type ServerTask = JobTask | BotTask | FileTask;

const IDLE_MS = 60_000;
const resourceLimits = {
  maxOldGenerationSizeMb: LIMITS.threadMb,
  // With Node 24's larger default, a full thread overshoots its limit and aborts the process.
  maxYoungGenerationSizeMb: 48,
};

function explained(error: Error): Error {
  if (codeOf(error) !== 'ERR_WORKER_OUT_OF_MEMORY') return error;
  return new InputError(
    msg('server.taskTooLarge', 'The server stopped this task, because it needs too much memory.'),
  );
}

export function serverThreads(spawn = spawnTaskThread): ThreadPool<ServerTask> {
  const spawnLimited: SpawnThread<ServerTask> = (onReply, onCrash) =>
    spawn(onReply, (error) => onCrash(explained(error)), { resourceLimits });
  const text = msg('server.taskTooSlow', 'The server stopped this task after {seconds} seconds.', {
    seconds: LIMITS.taskMs / 1000,
  });
  const timeout = { ms: LIMITS.taskMs, text };
  return new ThreadPool(spawnLimited, {
    threads: LIMITS.threads,
    threadsPerGroup: LIMITS.threadsPerAddress,
    timeout,
    idleMs: IDLE_MS,
  });
}

/** The pool as the rooms of one address see it. */
export function threadsOf(address: object, pool: TaskRunner<ServerTask>): TaskRunner<ServerTask> {
  return {
    run: (owner, task) => pool.run(owner, task, address),
    cancel: (owner) => pool.cancel(owner),
  };
}
