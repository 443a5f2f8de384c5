import { RULES } from '../../games/rules.ts';
import { type JobOrder, takeOrders } from '../../runtime/worker-jobs.ts';

const take = takeOrders(
  (id) => RULES[id](),
  (reply) => postMessage(reply),
);
addEventListener('message', ({ data }: MessageEvent<JobOrder>) => take(data));
