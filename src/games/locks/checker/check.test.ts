import { describe, expect, test } from 'vitest';
import { fuzz, fuzzRandom, scaled } from '../../../../test/support/mutate.ts';
import { compile } from '../language/compile.ts';
import { describe as describeState } from '../language/describe.ts';
import { faultOf, moves, start, step } from '../language/machine.ts';
import { check } from './check.ts';
import { philosophers, randomProgram } from './programs.fixture.ts';
import { StateSet } from './state-set.ts';
import { survey } from './survey.ts';

const checked = (source, budget) => check(compile(source), budget);
const counter = (body, copies = 2) =>
  `shared n = 0; mutex m; thread adder * ${copies} { ${body} }; final assert(n == ${copies})`;

function play(program, schedule) {
  let state = start(program);
  for (const move of schedule) {
    expect(moves(program, state)).toContainEqual(move);
    state = step(program, state, move);
  }
  return state;
}

test('an update is lost in four steps, unless it is guarded', () => {
  const lost = checked(counter('n = n + 1'));
  expect(lost.fault).toEqual({ verdict: 'assertion', line: 1 });
  expect(lost.schedule.map(({ thread }) => thread)).toEqual([0, 1, 0, 1]);
  expect(checked(counter('lock(m); n = n + 1; unlock(m)')).verdict).toBe('safe');
});

test('eight philosophers deadlock in eight steps, unless the forks are ordered', () => {
  expect(checked(philosophers(8, false)).schedule).toHaveLength(8);
  expect(checked(philosophers(8, true)).verdict).toBe('safe');
});

test('a fault that needs a signal to wake the later waiter is found', () => {
  const { schedule, verdict } = checked(`shared asleep = 0; mutex m; cond c
    thread first { lock(m); asleep = 1; wait(c, m); unlock(m); while (1) { } }
    thread second { await(asleep == 1); lock(m); asleep = 2; wait(c, m); assert(0) }
    thread waker { await(asleep == 2); lock(m); signal(c); unlock(m) }`);
  expect(verdict).toBe('assertion');
  expect(schedule).toContainEqual({ thread: 2, wakes: 1 });
});

describe('a loop on locals', () => {
  test.each([
    ['safe', 'thread a { while (1) { } }'],
    ['safe', 'thread a { local i = 0; while (1) { i = i + 1 } }'],
    ['safe', 'semaphore s = 0; thread a { down(s) }; thread b { while (1) { } }'],
    ['assertion', 'shared x; thread a { x = 1; while (1) { } }; thread b { assert(x == 0) }'],
    ['assertion', 'thread a { local i = 0; while (i < 100000) { i = i + 1 }; assert(i == 0) }'],
    ['misuse', 'thread a { local i = 5000; local j; while (1) { i = i - 1; j = 1 / i } }'],
  ])('is %s in %s', (verdict, source) => expect(checked(source).verdict).toBe(verdict));
});

describe('the budget', () => {
  const endless = 'shared n = 0; thread a { while (1) { n = n + 1 } }';

  test.each([{ states: 500 }, { bytes: 5000 }, { work: 5000 }])('%j ends a search', (budget) => {
    const { verdict, schedule, states } = checked(endless, budget);
    expect({ verdict, schedule }).toEqual({ verdict: 'unknown', schedule: [] });
    expect(states).toBeLessThan(2000);
  });

  test('counts local work', () => {
    const source = 'thread a { local i = 1; while (i != 0) { i = i + 1 } }';
    expect(checked(source, { work: 100_000 }).states).toBeLessThan(100);
  });

  test('never makes a faulty program safe', () => {
    const program = compile(counter('n = n + 1', 3));
    const verdicts = Array.from({ length: 60 }, (_, states) => check(program, { states }).verdict);
    expect(new Set(verdicts)).toEqual(new Set(['unknown', 'assertion']));
  });
});

test('copies that do not use id are explored in one order only', () => {
  const guarded = checked(counter('lock(m); n = n + 1; unlock(m)', 16));
  expect(guarded).toMatchObject({ verdict: 'safe', states: 16 * 4 + 1 });
  expect(checked(counter('n = n + 1', 10)).schedule).toHaveLength(20);
});

test('the schedule is as short as a plain search finds, and leads to the fault', () => {
  const random = fuzzRandom();
  for (let count = 0; count < scaled(150); count++) {
    const { source, program, faults } = randomProgram(random);
    const { verdict, schedule, fault } = check(program);
    expect(verdict === 'safe', source).toBe(faults.size === 0);
    if (verdict === 'safe') continue;
    expect(schedule.length, source).toBe(Math.min(...faults.values()));
    expect(faultOf(program, play(program, schedule)), source).toEqual(fault);
  }
});

test('a damaged program is refused with its place, or checked', () => {
  const random = fuzzRandom();
  const samples = Array.from({ length: 8 }, () => randomProgram(random).source);
  return fuzz(samples, 1500, (source) => {
    const program = compile(source);
    const { schedule, fault = null } = survey(program, { states: 200 });
    expect(describeState(program, play(program, schedule)).fault).toEqual(fault);
  });
});

test('packed states come back whole, and keep their numbers', () => {
  const random = fuzzRandom();
  const values = [0, 1, -1, 63, 64, -64, -65, 8192, 2 ** 30, 2 ** 31 - 1, -(2 ** 31)];
  const states = Array.from({ length: 3000 }, (_, at) => [random.pick(values), at, -at - 1]);
  const set = new StateSet();
  const numbers = [...states, ...states].map((state) => set.add(state));
  expect(numbers).toEqual([...states.keys(), ...states.keys()]);
  const unpacked = states.map(() => [0, 0, 0]);
  for (const [index, state] of unpacked.entries()) set.read(index, state);
  expect(unpacked).toEqual(states);
});

describe('a survey', () => {
  const threadsOf = (source) => survey(compile(source)).threads;

  test('lists the lines that each thread can reach', () => {
    const threads = threadsOf(`shared x
      thread a * 2 {
        local t = id
        if (t == 1) {
          x = 1
        }
      }`);
    expect(threads.map(({ lines }) => lines)).toEqual([
      [3, 4],
      [3, 4, 5],
    ]);
  });

  test('tells a thread that must end from one that may, and one that cannot', () => {
    const threads = threadsOf(`shared x
      thread setter { x = 1 }
      thread spinner { while (x == 0) { } }
      thread unlucky { if (x == 0) { while (1) { } } }
      thread endless { while (1) { } }`);
    expect(threads.map(({ canEnd }) => canEnd)).toEqual([true, true, true, false]);
    expect(threads.map(({ canAlwaysEnd }) => canAlwaysEnd)).toEqual([true, true, false, false]);
  });

  test('says nothing of the threads of a faulty program', () => {
    expect(survey(compile(counter('n = n + 1')))).toMatchObject({
      verdict: 'assertion',
      threads: [],
    });
  });
});
