import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { run, scratchFile, scratchFolder } from './support/cli.ts';
import { inOrder, pattern } from './support/words.ts';

const LOST_UPDATE = 'shared n = 0\nthread adder * 2 { n = n + 1 }\nfinal assert(n == 2)\n';
const ONE_SIGNAL = `shared asleep = 0; mutex m; cond c
thread waiter * 2 { lock(m); asleep = asleep + 1; wait(c, m) }
thread waker { await(asleep == 2); lock(m); signal(c); unlock(m) }`;

const check = (source, ...flags) =>
  run(['locks', 'check', scratchFile('a.locks', source), ...flags]);

test('a fault is exit 1, with its schedule for a program', () => {
  const { status, stdout } = check(LOST_UPDATE, '--json');
  const step = (id, op, value) => ({
    thread: `adder ${id}`,
    line: 2,
    column: 20,
    op,
    name: 'n',
    value,
  });
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    verdict: 'assertion',
    states: expect.any(Number),
    line: 3,
    steps: 4,
    schedule: [
      ...[step(0, 'read', 0), step(1, 'read', 0), step(0, 'write', 1), step(1, 'write', 1)],
      { thread: null, line: 3, column: 1, op: 'final' },
    ],
    shared: { n: 1 },
  });
});

test('a deadlock reads as a table, and its replay holds', () => {
  const replay = path.join(scratchFolder(), 'stuck.json');
  const { status, stdout } = check(ONE_SIGNAL, '--save', replay);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    inOrder(
      pattern('locks.cli.deadlock'),
      pattern('locks.cli.shortest', { steps: 13 }),
      'asleep = asleep + 1',
      pattern('locks.cli.step', { op: 'write', name: 'asleep', value: 1 }),
      pattern('locks.cli.wakes', { thread: 'waiter 0' }),
      pattern('locks.cli.stuck', { op: 'wait', name: 'c' }),
      pattern('locks.cli.saved'),
    ),
  );
  const { actions, results } = JSON.parse(fs.readFileSync(replay, 'utf8'));
  expect([actions.length, results[0].won]).toEqual([13, true]);
  expect(run(['replay', replay, '--verify']).status).toBe(0);
});

test('a safe program, saved as Windows does, is exit 0 and writes no replay', () => {
  const replay = path.join(scratchFolder(), 'none.json');
  const source = Buffer.from('\uFEFFshared n\r\nthread a { n = 1 }\r\n', 'utf16le');
  const { status, stdout } = check(source, '--save', replay);
  expect(stdout).toMatch(
    inOrder(pattern('locks.cli.safe', { states: 2 }), pattern('locks.cli.notSaved')),
  );
  expect([status, fs.existsSync(replay)]).toEqual([0, false]);
});

test('a mistake is exit 2, with its file, line and column', () => {
  const { status, stdout, stderr } = check('shared n = 0\nthread a {\n  total = 1\n}\n', '--json');
  const reason = pattern('locks.error.undeclared', { text: 'total' });
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(
    inOrder('a.locks', pattern('locks.error.at', { line: 3, column: 3, reason })),
  );
});

test('a schedule that is too long for a replay is shown, and not saved', () => {
  const replay = path.join(scratchFolder(), 'long.json');
  const source = 'shared x; thread a { while (x < 4000) { x = x + 1 }; assert(0) }';
  const { stdout, stderr } = check(source, '--save', replay);
  expect(stdout).toMatch(pattern('locks.cli.assertion'));
  expect(stderr).toMatch(pattern('locks.cli.tooLong'));
  expect(fs.existsSync(replay)).toBe(false);
});
