import { parentPort } from 'node:worker_threads';
import { describeError, InputError } from '../../engine/errors.ts';
import { doTask, type Task } from './tasks.ts';

export type TaskReply = { output: unknown } | { error: string; badInput: boolean };

parentPort?.on('message', async (task: Task) => {
  const reply: TaskReply = await doTask(task).then(
    (output) => ({ output }),
    (error) => ({ error: describeError(error), badInput: error instanceof InputError }),
  );
  parentPort?.postMessage(reply);
});
