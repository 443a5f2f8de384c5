import { RULES } from '../../games/rules.ts';
import { doJob, type JobOrder } from '../../ui/drivers/worker-jobs.ts';

addEventListener('message', async ({ data }: MessageEvent<JobOrder>) => {
  postMessage(await doJob(data, (id) => RULES[id]()));
});
