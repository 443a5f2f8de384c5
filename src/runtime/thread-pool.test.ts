import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { ActorError, InputError } from '../engine/errors.ts';
import { inlineThread } from './thread-pool.fixture.ts';
import { runJob, WorkerJobs } from './worker-jobs.ts';

const echo = { name: 'echo', run: (input) => input };

function jobsWith(load) {
  const spawn = vi.fn(inlineThread(async (task) => runJob(await load(), task)));
  return Object.assign(new WorkerJobs('any', spawn), { spawn });
}

test('jobs finish in order, even if the first waits longer for its game', async () => {
  const delays = [20, 0];
  const jobs = jobsWith(() => sleep(delays.shift(), { jobs: [echo] }));
  const finished = [];
  await Promise.all([1, 2].map(async (input) => finished.push(await jobs.run(echo, input))));
  expect(finished).toEqual([1, 2]);
});

test('a job that waits for its turn gets its input as it was when asked', async () => {
  const jobs = jobsWith(() => ({ jobs: [echo] }));
  const view = { moves: 1 };
  const both = Promise.all([jobs.run(echo, view), jobs.run(echo, view)]);
  view.moves = 2;
  expect(await both).toEqual([{ moves: 1 }, { moves: 1 }]);
});

test('a job that fails does not hold up the next', async () => {
  const jobs = jobsWith(() => ({ jobs: [echo] }));
  const [failed, next] = [jobs.run({ name: 'unlisted' }, 1), jobs.run(echo, 2)];
  await expect(failed).rejects.toThrow('does not list a job named unlisted');
  expect(await next).toBe(2);
});

test('cancelling drops the jobs under way and their thread, but keeps an idle one', async () => {
  const jobs = jobsWith(() => ({ jobs: [echo] }));
  await jobs.run(echo, 1);
  jobs.cancel();
  const settled = vi.fn();
  for (const input of [2, 3]) jobs.run(echo, input).then(settled, settled);
  expect(jobs.spawn).toHaveBeenCalledOnce();
  jobs.cancel();
  expect(await jobs.run(echo, 4)).toBe(4);
  expect([jobs.spawn.mock.calls.length, settled.mock.calls]).toEqual([2, []]);
});

test('a thread that crashes fails its job, and the next job gets a new thread', async () => {
  const jobs = jobsWith(() => ({ jobs: [echo] }));
  const [lost, next] = [jobs.run(echo, 1), jobs.run(echo, 2)];
  const [, onCrash] = jobs.spawn.mock.calls[0];
  onCrash(new Error('Gone.'));
  await expect(lost).rejects.toThrow('Gone.');
  expect(await next).toBe(2);
});

test("an error keeps its name across a thread, and an InputError its text's id", async () => {
  const text = { id: 'test.count', icu: 'Not {count}.', values: { count: 3 } };
  const crossed = (error) =>
    jobsWith(() => Promise.reject(error))
      .run(echo)
      .catch(echo.run);
  const input = await crossed(new InputError(text));
  expect([input instanceof InputError, input.text, input.message]).toEqual([true, text, 'Not 3.']);
  expect(await crossed(new ActorError('Hung.'))).toMatchObject({
    name: 'ActorError',
    message: 'Hung.',
  });
});

test('an output that cannot be cloned is an error, not a job that never ends', async () => {
  const jobs = jobsWith(() => ({ jobs: [{ name: 'echo', run: () => () => {} }] }));
  await expect(jobs.run(echo)).rejects.toMatchObject({ name: 'DataCloneError' });
});
