import { parentPort } from 'node:worker_threads';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { takeOrders } from '../../runtime/worker-jobs.ts';

const take = takeOrders(
  (id) => BUILT_IN_GAMES.rules(id),
  (reply) => parentPort?.postMessage(reply),
);
parentPort?.on('message', take);
