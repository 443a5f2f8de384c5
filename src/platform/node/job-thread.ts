import { Worker } from 'node:worker_threads';
import type { SpawnJobThread } from '../../runtime/worker-jobs.ts';

export const spawnJobThread: SpawnJobThread = (onReply, onCrash) => {
  // The build puts every entry point and chunk in one folder.
  const worker = new Worker(new URL('./job-worker.js', import.meta.url));
  worker.on('message', onReply).on('error', onCrash).unref();
  return { post: (order) => worker.postMessage(order), terminate: () => worker.terminate() };
};
