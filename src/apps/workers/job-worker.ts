import { parentPort } from 'node:worker_threads';
import { RULES } from '../../games/rules.ts';
import { takeOrders } from '../../runtime/worker-jobs.ts';

const take = takeOrders(
  (id) => RULES[id](),
  (reply) => parentPort?.postMessage(reply),
);
parentPort?.on('message', take);
