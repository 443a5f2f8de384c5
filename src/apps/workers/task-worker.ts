// The thread that does a screen's jobs, and the server's jobs, bot moves and reading of files.
import { parentPort } from 'node:worker_threads';
import { decideMove } from '../../rooms/host/bots.ts';
import { serveTasks } from '../../runtime/thread-pool.ts';
import { runJob } from '../../runtime/worker-jobs.ts';
import { readInSlices } from '../server/slices.ts';
import type { ServerTask } from '../server/threads.ts';
import { gamesOfThisThread } from './games.ts';

serveTasks(parentPort, async (task: ServerTask) => {
  const game = await (await gamesOfThisThread()).rules(task.game);
  if (task.kind === 'job') return runJob(game, task);
  return task.kind === 'bot' ? decideMove(game, task) : readInSlices(game, task);
});
