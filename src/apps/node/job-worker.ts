import { parentPort } from 'node:worker_threads';
import { RULES } from '../../games/rules.ts';
import { doJob, type JobOrder } from '../../ui/drivers/worker-jobs.ts';

parentPort?.on('message', async (order: JobOrder) => {
  parentPort?.postMessage(await doJob(order, (id) => RULES[id]()));
});
