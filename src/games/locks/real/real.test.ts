// Each program here ends in the same way under every schedule, so no test depends on timing.
import { describe, expect, test, vi } from 'vitest';
import { inlineJobs } from '../../../engine/jobs.ts';
import { compile } from '../language/compile.ts';
import { runForReal } from './index.ts';
import { realThreads } from './threads.fixture.ts';

const RUNS = 100;
const real = realThreads();
/** A slow machine must not bring the watchdog in. */
const threads = { run: (job, inputs, { look }) => real.run(job, inputs, { ms: Infinity, look }) };

const run = (source, runners, options = {}) =>
  runForReal({ jobs: inlineJobs, ...runners }, compile(source), {
    seed: 'a',
    runs: RUNS,
    ...options,
  });

const counter = (enter, leave) => `shared n = 0; mutex m; semaphore s = 1
  thread a * 3 { local i = 0; while (i < 5) { ${enter}; n = n + 1; ${leave}; i = i + 1 } }
  final assert(n == 15)`;

const CERTAIN = {
  passed: {
    'a mutex keeps threads apart': counter('lock(m)', 'unlock(m)'),
    'so does a semaphore': counter('down(s)', 'up(s)'),
    'a condition variable loses no signal, and wakes nobody without one': `
      shared items = 0; mutex m; cond c
      thread maker { lock(m); items = 1; signal(c); unlock(m) }
      thread taker { lock(m); if (items == 0) { wait(c, m) }; assert(items == 1); unlock(m) }`,
    'broadcast wakes all': `shared go = 0; mutex m; cond c
      thread boss { lock(m); go = 1; broadcast(c); unlock(m) }
      thread hand * 2 { lock(m); while (!go) { wait(c, m) }; unlock(m) }`,
    'a barrier can be used again': `shared x = 0; barrier b = 3
      thread a * 3 { local i = 0; while (i < 3) {
        if (id == i) { x = i + 1 }; arrive(b); assert(x == i + 1); arrive(b); i = i + 1 } }`,
    'assert and await see their variables at one moment': `shared x = 0; shared y = 0
      thread writer { local i = 1; while (i <= 300) { y = i; x = i; i = i + 1 } }
      thread reader { while (x < 300) { assert(y >= x && y <= x + 1) }; await(x + y == 600) }`,
    "Peterson's lock holds": `shared a = 0; shared b = 0; shared turn = 0; shared n = 0
      thread p { a = 1; turn = 1; while (b && turn == 1) { }; n = n + 1; a = 0 }
      thread q { b = 1; turn = 0; while (a && turn == 0) { }; n = n + 1; b = 0 }
      final assert(n == 2)`,
  },
  assertion: {
    'a failure wakes a thread that is blocked': `semaphore s = 0
      thread a { down(s) }; thread b { assert(0) }`,
    'a final assert': 'shared x = 0; thread a { x = 1 }; final assert(x == 2)',
  },
  deadlock: {
    'a circle of two': `mutex m; mutex n; barrier b = 2
      thread p { lock(m); arrive(b); lock(n) }; thread q { lock(n); arrive(b); lock(m) }`,
    'a mutex is not re-entrant': 'mutex m; thread a { lock(m); lock(m) }',
    'one signal wakes one of two': `shared n = 0; mutex m; cond c
      thread hand * 2 { lock(m); n = n + 1; wait(c, m); unlock(m) }
      thread boss { await(n == 2); lock(m); signal(c); unlock(m) }`,
    'an early signal is lost': 'mutex m; cond c; thread a { signal(c); lock(m); wait(c, m) }',
    'the awaited thread ends': 'shared x = 0; thread a { await(x == 2) }; thread b { x = 1 }',
  },
  misuse: {
    "another's mutex": `mutex m; barrier b = 2
      thread p { lock(m); arrive(b) }; thread q { arrive(b); unlock(m) }`,
    'a wait without the mutex': 'mutex m; cond c; thread a { wait(c, m) }',
    'a division by zero': 'shared x = 0; thread a { await(1 / x) }',
  },
};

describe.each([
  ['threads', { threads }],
  ['random', {}],
])('on %s', (_, runners) => {
  for (const [outcome, programs] of Object.entries(CERTAIN)) {
    test.each(Object.entries(programs))(`${outcome}: %s`, async (_name, source) => {
      const tally = await run(source, runners);
      // A thread that spins may use up its work while the other waits for a core.
      const ended = RUNS - (/while \((x < 300|[ab] &&)/.test(source) ? tally.unfinished : 0);
      expect(tally).toMatchObject({
        runs: RUNS,
        [outcome]: ended,
        failed: outcome === 'passed' ? 0 : RUNS,
      });
    });
  }

  test('an endless loop is cut off, and is no fault', async () => {
    const source = 'semaphore s = 0; thread a { while (1) { } }; thread b { down(s) }';
    const tally = await run(source, runners, { runs: 1, pauses: false });
    expect(tally).toMatchObject({ runs: 1, unfinished: 1, failed: 0 });
  });
});

test('when the watchdog ends the threads, only the runs that were done count', async () => {
  const cutShort = {
    async run(job, [input], { look }) {
      job.run({ ...input, runs: 7 });
      look();
    },
  };
  const progress = vi.fn();
  const tally = await run('thread a { assert(0) }', { threads: cutShort }, { progress });
  expect(tally).toMatchObject({ runs: 7, failed: 7, planned: RUNS });
  expect(progress.mock.calls).toEqual([[tally]]);
});

test('random schedules repeat, and lose an update in half of the runs', async () => {
  const source = 'shared n = 0; thread a * 2 { n = n + 1 }; final assert(n == 2)';
  const progress = vi.fn();
  const tally = await run(source, {}, { runs: 4000, progress });
  expect(tally.assertion / tally.runs).toBeCloseTo(0.5, 1);
  expect(await run(source, {}, { runs: 4000 })).toEqual(tally);
  expect(progress.mock.calls.map(([{ runs }]) => runs / 400)).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
  ]);
});
