import { BUILT_IN_GAMES } from '../../games/index.ts';
import { type JobOrder, takeOrders } from '../../runtime/worker-jobs.ts';

const take = takeOrders(
  (id) => BUILT_IN_GAMES.rules(id),
  (reply) => postMessage(reply),
);
addEventListener('message', ({ data }: MessageEvent<JobOrder>) => take(data));
