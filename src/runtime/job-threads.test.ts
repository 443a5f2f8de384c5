import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { JobThreads } from './job-threads.ts';

const job = { name: 'any' };

function fakeThreads() {
  const started = [];
  const threads = new JobThreads('game', (reply, crash) => {
    const thread = { reply, crash, postMessage: vi.fn(), terminate: vi.fn() };
    started.push(thread);
    return thread;
  });
  const ended = () => started.map(({ terminate }) => terminate.mock.calls.length);
  return { threads, started, ended };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('every input gets a thread at once, and the outputs keep their order', async () => {
  const { threads, started, ended } = fakeThreads();
  const outputs = threads.run(job, ['a', 'b'], { ms: 1000 });
  expect(started.map(({ postMessage }) => postMessage.mock.calls[0][0].input)).toEqual(['a', 'b']);
  started[1].reply({ output: 'B' });
  started[0].reply({ output: 'A' });
  expect(await outputs).toEqual(['A', 'B']);
  expect([ended(), vi.getTimerCount()]).toEqual([[1, 1], 0]);
});

test('the watchdog looks ten times a second, and then ends threads that hang', async () => {
  const { threads, ended } = fakeThreads();
  const look = vi.fn();
  const outputs = threads.run(job, [1, 2], { ms: 1000, look });
  vi.advanceTimersByTime(999);
  expect([look.mock.calls.length, ended()]).toEqual([9, [0, 0]]);
  vi.advanceTimersByTime(1);
  expect([await outputs, ended(), vi.getTimerCount()]).toEqual([undefined, [1, 1], 0]);
});

test('one thread that fails ends the others, which may be waiting for it', async () => {
  const { threads, started, ended } = fakeThreads();
  const outputs = threads.run(job, [1, 2], { ms: 1000 });
  started[1].crash(new Error('Gone.'));
  await expect(outputs).rejects.toThrow('Gone.');
  expect(ended()).toEqual([1, 1]);
});

test('a new run cancels the last, whose promise never settles', async () => {
  const { threads, started, ended } = fakeThreads();
  const settled = vi.fn();
  threads.run(job, [1], { ms: 1000 }).then(settled, settled);
  started[0].reply({ output: 'just too late' });
  threads.run(job, [2], { ms: 1000 }).then(settled, settled);
  await vi.advanceTimersByTimeAsync(500);
  expect(ended()).toEqual([1, 0]);
  threads.cancel();
  await vi.advanceTimersByTimeAsync(5000);
  expect([ended(), settled.mock.calls]).toEqual([[1, 1], []]);
});

test('too many inputs start no thread', async () => {
  const { threads, started } = fakeThreads();
  await expect(threads.run(job, Array(17).fill(0), { ms: 1000 })).rejects.toThrow('At most 16');
  expect(started).toEqual([]);
});
