import { RULES } from '../../games/rules.ts';
import { type JobOrder, takeOrders } from '../../ui/drivers/worker-jobs.ts';

const take = takeOrders(
  (id) => RULES[id](),
  (reply) => postMessage(reply),
);
addEventListener('message', ({ data }: MessageEvent<JobOrder>) => take(data));
