import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { takeOrders, WorkerJobs } from './worker-jobs.ts';

const echo = { name: 'echo', run: (input) => input };

function jobsWith(load) {
  return new WorkerJobs('any', (onReply) => ({
    post: takeOrders(load, onReply),
    terminate: () => {},
  }));
}

test('jobs finish in order, even if the first waits longer for its game', async () => {
  const delays = [20, 0];
  const jobs = jobsWith(() => sleep(delays.shift(), { jobs: [echo] }));
  const finished = [];
  await Promise.all([1, 2].map(async (input) => finished.push(await jobs.run(echo, input))));
  expect(finished).toEqual([1, 2]);
});

test('a job that fails does not hold up the next', async () => {
  const jobs = jobsWith(async () => ({ jobs: [echo] }));
  const [failed, next] = [jobs.run({ name: 'unlisted' }, 1), jobs.run(echo, 2)];
  await expect(failed).rejects.toThrow('does not list a job named unlisted');
  expect(await next).toBe(2);
});
