import { BUILT_IN_GAMES } from '../../games/index.ts';
import { serveTasks } from '../../runtime/thread-pool.ts';
import { type JobTask, runJob } from '../../runtime/worker-jobs.ts';

serveTasks(self, async (task: JobTask) => runJob(await BUILT_IN_GAMES.rules(task.game), task));
