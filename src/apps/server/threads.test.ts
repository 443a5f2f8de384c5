import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { words } from '../../../test/support/words.ts';
import { PooledJobs } from '../../runtime/worker-jobs.ts';
import { LIMITS } from './limits.ts';
import { serverThreads, threadsOf } from './threads.ts';

const WORKER = `
  const { parentPort } = require('node:worker_threads');
  parentPort.on('message', ({ job, input }) => {
    while (job === 'endless');
    for (const hoard = []; job === 'hungry'; ) hoard.push('ab,'.repeat(1000).split(','));
    parentPort.postMessage({ output: input });
  });`;

function openPool() {
  const pool = serverThreads((onReply, onCrash, options) => {
    const resourceLimits = { ...options.resourceLimits, maxOldGenerationSizeMb: 64 };
    const worker = new Worker(WORKER, { eval: true, resourceLimits });
    return worker.on('message', onReply).on('error', onCrash);
  });
  onTestFinished(() => pool.close());
  return pool;
}

test("one room's endless jobs take one thread, and another room's job is done", async () => {
  const pool = openPool();
  const greedy = new PooledJobs('a', pool);
  for (let count = 0; count <= LIMITS.threads; count++) greedy.run({ name: 'endless' });
  expect(await new PooledJobs('b', pool).run({ name: 'echo' }, 7)).toBe(7);
  greedy.cancel();
  expect(await greedy.run({ name: 'echo' }, 8)).toBe(8);
});

test("one address's rooms take a quarter of the threads, and wait for each other", () => {
  const started = [];
  const pool = serverThreads((onReply) => ({
    postMessage: (task) => started.push({ task, finish: () => onReply({ output: task }) }),
    terminate() {},
  }));
  onTestFinished(() => pool.close());
  const [greedy, other] = [threadsOf({}, pool), threadsOf({}, pool)];
  for (let room = 0; room < LIMITS.threads; room++) greedy.run({}, () => room);
  other.run({}, () => 'other');
  started[0].finish();
  expect(started.map(({ task }) => task)).toEqual([0, 1, 'other', 2]);
});

test('a job that runs too long is ended with a reason', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const running = new PooledJobs('a', openPool()).run({ name: 'endless' });
  vi.advanceTimersByTime(LIMITS.taskMs);
  await expect(running).rejects.toThrow(words('server.taskTooSlow', { seconds: 20 }));
});

test('a job that fills its thread is ended with a reason, and the next one runs', async () => {
  const jobs = new PooledJobs('a', openPool());
  await expect(jobs.run({ name: 'hungry' })).rejects.toThrow(words('server.taskTooLarge'));
  expect(await jobs.run({ name: 'echo' }, 7)).toBe(7);
});
