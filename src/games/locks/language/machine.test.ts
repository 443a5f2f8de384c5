import { expect, describe as group, test } from 'vitest';
import { compile } from './compile.ts';
import { describe } from './describe.ts';
import { moves, start, step } from './machine.ts';

/** The view after these moves, with what is possible next. A number is a thread. */
function after(source, ...schedule) {
  const program = compile(source);
  let state = start(program);
  for (const each of schedule) {
    const move = typeof each === 'number' ? { thread: each } : each;
    expect(moves(program, state)).toContainEqual(move);
    state = step(program, state, move);
  }
  return { ...describe(program, state), moves: moves(program, state) };
}

/** The steps of a program's one thread, up to its end or its fault. */
function stepsOf(source) {
  const steps = [];
  for (
    let view = after(source);
    view.moves.length > 0;
    view = after(source, ...steps.map(() => 0))
  ) {
    const { op, name, value } = view.threads[0].next;
    steps.push([op, name, value].filter((part) => part !== undefined).join(' '));
  }
  return steps;
}

test.each([
  ['2 + 3 * 4', 14],
  ['(2 + 3) * 4', 20],
  ['10 - 4 - 3', 3],
  ['100 / 10 / 5', 2],
  ['-7 / 2', -3],
  ['-7 % 2', -1],
  ['7 % -2', 1],
  ['-4 % 2', 0],
  ['1 - -1', 2],
  ['-(0)', 0],
  ['+3', 3],
  ['!0 + 1', 2],
  ['!!7', 1],
  ['3 > 2 > 1', 0],
  ['0 == 1 < 0', 1],
  ['1 + 1 == 2', 1],
  ['2 <= 2 != 2 >= 3', 1],
  ['1 || 0 && 0', 1],
  ['2 && 3', 1],
  ['0 && 1 / 0', 0],
  ['5 || 1 / 0', 1],
  ['2147483647 + 1', -2147483648],
  ['-2147483648 - 1', 2147483647],
  ['-2147483648 / -1', -2147483648],
  ['-(-2147483648)', -2147483648],
  ['2147483647 * 2147483647', 1],
])('%s is %i', (expression, value) => {
  expect(after(`shared x = 9; thread a { x = ${expression} }`, 0).shared[0].value).toBe(value);
});

test.each([
  ['x = x + y * x', ['read x 2', 'read y 0', 'read x 2', 'write x 2']],
  ['local t = x; t = t + 1; y = t', ['read x 2', 'write y 3']],
  ['x = y && x', ['read y 0', 'write x 0']],
  ['y = x || y', ['read x 2', 'write y 1']],
  ['y = x + (y || x) + x', ['read x 2', 'read y 0', 'read x 2', 'read x 2', 'write y 5']],
  ['while (x) { x = x - 2 }', ['read x 2', 'read x 2', 'write x 0', 'read x 0']],
  ['if (y) { y = 1 } else if (x) { y = 2 } else { y = 3 }', ['read y 0', 'read x 2', 'write y 2']],
  ['assert(x == 2 && y == 0); await(x + y == 2)', ['assert', 'await']],
  ['local t = x / y; x = 1', ['read x 2', 'read y 0', 'divide']],
])('the steps of %s', (body, steps) => {
  expect(stepsOf(`shared x = 2; shared y; thread a { ${body} }`)).toEqual(steps);
});

test.each([
  ['unlock(m)', 'unlock'],
  ['wait(c, m)', 'wait'],
  ['x = 1 / 0', 'division'],
  ['if (1 % 0) { }', 'division'],
  ['assert(!(1 / x))', 'division'],
  ['await(1 / x < 0)', 'division'],
])('%s is a misuse, and nothing moves after it', (body, cause) => {
  const view = after(
    `shared x; mutex m; cond c\nthread a { ${body} }\nthread b { lock(m); x = 1 }`,
    1,
    0,
  );
  expect(view.fault).toEqual({ verdict: 'misuse', cause, line: 2, thread: 0 });
  expect(view.moves).toEqual([]);
});

test('each copy has its own id and locals, and shows what it has read', () => {
  const { threads } = after(
    'shared n = 5; local t = 7\nthread a * 2 { t = t + id\n n = n + t }',
    1,
  );
  expect(threads).toMatchObject([
    { name: 'a 0', line: 3, column: 2, locals: [{ name: 't', value: 7 }], read: [] },
    { name: 'a 1', read: [{ name: 'n', value: 5 }], next: { op: 'write', name: 'n', value: 13 } },
  ]);
});

test('a final assert is tested only once every thread has ended', () => {
  const source = 'shared x\nthread a * 2 { x = 1 }\nfinal assert(x == 1)\nfinal assert(x == 0)';
  expect(after(source, 0).fault).toBeNull();
  expect(after(source, 0, 1).fault).toEqual({ verdict: 'assertion', line: 4 });
});

group('a deadlock', () => {
  test('has a circle, which leaves out those who only wait behind it', () => {
    const source = `mutex a; mutex b
      thread late { lock(a) }; thread one { lock(a); lock(b) }; thread two { lock(b); lock(a) }`;
    const view = after(source, 1, 2);
    expect(view).toMatchObject({ fault: { verdict: 'deadlock' }, circle: [1, 2] });
    expect(view.mutexes[0]).toEqual({ name: 'a', holder: 1, waiting: [0, 2] });
    expect(view.threads[1]).toMatchObject({ status: 'blocked', holds: ['a'], waitsFor: 2 });
  });

  test('comes from locking a mutex twice', () => {
    expect(after('mutex m; thread a { lock(m); lock(m) }', 0).circle).toEqual([0]);
  });

  test('comes from a semaphore at 0', () => {
    const view = after('semaphore s = 1; thread a { up(s); down(s); down(s); down(s) }', 0, 0, 0);
    expect(view).toMatchObject({ fault: { verdict: 'deadlock' }, circle: [] });
    expect(view.semaphores).toEqual([{ name: 's', value: 0, waiting: [0] }]);
  });
});

group('a condition variable', () => {
  const waking = (call) => `mutex m; cond c
    thread waiter * 2 { lock(m); wait(c, m); unlock(m) }
    thread waker { ${call}(c); lock(m) }`;
  const statuses = ({ threads }) => threads.map(({ status }) => status);

  test('lets a signal wake any one waiter, which then needs the mutex', () => {
    const choices = [0, 1].map((wakes) => ({ thread: 2, wakes }));
    expect(after(waking('signal'), 0, 0, 1, 1).moves).toEqual(choices);
    const view = after(waking('signal'), 0, 0, 1, 1, choices[1], 2);
    expect(statuses(view)).toEqual(['asleep', 'blocked', 'ended']);
    expect(view.threads[1].next).toEqual({ op: 'relock', name: 'm' });
    expect(view.conds).toEqual([{ name: 'c', waiting: [0] }]);
  });

  test('loses a signal that nobody waits for', () => {
    expect(statuses(after(waking('signal'), 2, 0, 0))).toEqual(['asleep', 'ready', 'ready']);
  });

  test('wakes all on a broadcast', () => {
    expect(statuses(after(waking('broadcast'), 0, 0, 1, 1, 2))).toEqual([
      'ready',
      'ready',
      'ready',
    ]);
  });
});

test('a barrier lets its threads go together, and can be used again', () => {
  const source = 'barrier b = 2; thread a * 2 { arrive(b); arrive(b) }';
  const waiting = (...schedule) => after(source, ...schedule).barriers[0].waiting;
  expect([waiting(0), waiting(0, 1), waiting(0, 1, 1)]).toEqual([[0], [], [1]]);
  expect(after(source, 0, 1, 1, 0)).toMatchObject({ fault: null, moves: [] });
});
