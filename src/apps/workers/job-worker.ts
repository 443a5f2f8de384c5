import { parentPort } from 'node:worker_threads';
import { takeOrders } from '../../runtime/worker-jobs.ts';
import { gamesOfThisThread } from './games.ts';

const games = await gamesOfThisThread();
const take = takeOrders(
  (id) => games.rules(id),
  (reply) => parentPort?.postMessage(reply),
);
parentPort?.on('message', take);
