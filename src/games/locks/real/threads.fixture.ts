// Real worker threads for tests, from the sources as they are.
import { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';
import { JobThreads } from '../../../runtime/job-threads.ts';

const WORKER = `
  import { parentPort } from 'node:worker_threads';
  import { serveTasks } from '../../../runtime/thread-pool.ts';
  import { runJob } from '../../../runtime/worker-jobs.ts';
  import { REAL_JOBS } from './index.ts';
  serveTasks(parentPort, (task) => runJob({ jobs: REAL_JOBS }, task));`;

export function realThreads() {
  const stdin = { contents: WORKER, resolveDir: 'src/games/locks/real' };
  const [script] = buildSync({ stdin, bundle: true, platform: 'node', write: false }).outputFiles;
  return new JobThreads('locks', (onReply, onCrash) =>
    new Worker(script.text, { eval: true }).on('message', onReply).on('error', onCrash),
  );
}
