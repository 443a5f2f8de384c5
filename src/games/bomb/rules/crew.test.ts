import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { Match } from '../../../engine/match.ts';
import { isUnclaimed } from './assignment.ts';
import { answerOf, hardGame, moduleOf, pass, setupOf, type } from './game.fixture.ts';
import { bomb } from './game.ts';

function after(...lines) {
  const match = hardGame();
  for (const line of lines) expect(type(match, line)).toBeUndefined();
  return match;
}

const tedaxOf = (match, id) => match.observe(0).tedax[id - 1];

describe('commands', () => {
  test.each([
    ['T1B1M1:ppp', 1, 1, 1, 'ppp'],
    ['T3B2M5:pp', 3, 2, 5, 'pp'],
    ['B1M2:p', 1, 1, 2, 'p'],
    ['M1:ppp', 1, 1, 1, 'ppp'],
    ['ppp', 1, 1, 1, 'ppp'],
    [':pp', 1, 1, 1, 'pp'],
    [' m 4  b3 t2 : P p ', 2, 3, 4, 'pp'],
    ['9526', 1, 1, 1, '9526'],
  ])('%s sends T%i to B%i with M%i', (line, tedax, bench, module, instruction) => {
    expect(tedaxOf(after(line), tedax)).toMatchObject({
      status: 'working',
      order: { bench, module, instruction },
    });
  });

  test('defaults pass over what is busy or claimed', () => {
    const match = after('T1B1M1:p', 'T1M2:p', 'p');
    expect(tedaxOf(match, 2).order).toMatchObject({ bench: 2, module: 3 });
  });

  test.each([
    [[], 'T5:p', words('bomb.refusal.noSuch', { part: 'tedax', id: 5, count: 4 })],
    [[], 'T0:p', words('bomb.refusal.noSuch', { part: 'tedax', id: 0, count: 4 })],
    [[], 'B4:p', words('bomb.refusal.noSuch', { part: 'bench', id: 4, count: 3 })],
    [[], 'M6:p', words('bomb.refusal.absent', { id: 6 })],
    [
      [],
      'M123456789012:p',
      words('bomb.refusal.tooHigh', { part: 'module', digits: '123456789012' }),
    ],
    [[], 'X1:p', words('bomb.refusal.prefix', { prefix: '"X"' })],
    [[], 'T:p', words('bomb.refusal.noNumber', { prefix: 'T' })],
    [[], 'T1T2:p', words('bomb.refusal.twice', { part: 'tedax' })],
    [[], 'T1B1M1:', words('bomb.refusal.noInstruction')],
    [[], 'T1 ppp', words('bomb.refusal.noInstruction')],
    [[], '', words('bomb.refusal.noInstruction')],
    [[], 'pQ', words('bomb.refusal.q')],
    [['M1:p'], 'M1:p', words('bomb.refusal.taken', { status: 'working', id: 1, tedax: 1 })],
    [
      ['T1M1:p', 'T1M2:p'],
      'T2M2:p',
      words('bomb.refusal.taken', { status: 'pending', id: 2, tedax: 1 }),
    ],
    [['T1:p', 'T1:p'], 'T1:p', words('bomb.refusal.queueFull', { id: 1, next: 2 })],
    [['p', 'p', 'p', 'p'], 'p', words('bomb.refusal.noTedax')],
    [['T1:p', 'T1:p', 'T2:p', 'T2:p', 'T3:p'], 'p', words('bomb.refusal.noModule')],
  ])('after %j, "%s" is refused with "%s"', (before, line, reason) => {
    const match = after(...before);
    const state = structuredClone(match.state);
    expect(type(match, line)).toBe(reason);
    expect(match.state).toEqual(state);
  });
});

describe('work', () => {
  test('the verdict comes when the work time ends', () => {
    const match = hardGame();
    type(match, `M1:${answerOf(match, 1)}`);
    type(match, 'M2:wrong');
    pass(match, 4.9);
    expect(match.observe(0)).toMatchObject({ defused: 0, errors: 0 });
    pass(match, 0.1);
    expect(match.observe(0)).toMatchObject({ defused: 1, errors: 1 });
    expect(moduleOf(match, 2)).toMatchObject({ status: 'pending', tedax: null, mistakes: 1 });
    expect(type(match, 'M1:p')).toBe(words('bomb.refusal.taken', { status: 'defused', id: 1 }));
  });

  test('a queued module is pending but claimed, and is taken to its bench unasked', () => {
    const match = after('T1M1:p', 'T1B3M2:pp');
    expect(moduleOf(match, 2)).toMatchObject({ status: 'pending', tedax: 1 });
    pass(match, 5);
    expect(tedaxOf(match, 1)).toMatchObject({
      status: 'working',
      order: { module: 2, bench: 3, instruction: 'pp' },
      queued: null,
    });
  });

  test('waiters get their bench in order of arrival, before the finisher’s own queue', () => {
    const match = after('T1B1:x', 'T1B1:x', 'T4B1:x', 'T2B1:x');
    const holders = [];
    for (let turn = 0; turn < 4; turn++) {
      holders.push(match.observe(0).benches.map(({ tedax }) => tedax));
      pass(match, 5);
    }
    expect(holders).toEqual([1, 4, 2, 1].map((id) => [id, null, null]));
  });

  test('with no bench named or free, a tedax takes the first to come free', () => {
    const match = after('B2:x');
    pass(match, 1);
    for (const line of ['x', 'x', 'x']) type(match, line);
    expect(tedaxOf(match, 4).status).toBe('waiting');
    pass(match, 4);
    expect(tedaxOf(match, 4)).toMatchObject({ status: 'working', order: { bench: 2 } });
  });

  test('a new command to a waiting tedax replaces the old one and releases its module', () => {
    const match = after('T1B1M1:p', 'T2B1M2:p', 'T2B1M2:pp', 'T2B2M3:p');
    expect(tedaxOf(match, 2)).toMatchObject({ status: 'working', queued: null });
    expect(moduleOf(match, 2).tedax).toBeNull();
    expect(match.observe(0).benches[0].waiting).toEqual([]);
  });
});

describe('no sequence of commands deadlocks', () => {
  const id = (highest) => fc.option(fc.integer({ min: 1, max: highest }), { nil: undefined });
  const step = fc.record({
    tedax: id(5),
    bench: id(4),
    module: id(8),
    instruction: fc.constantFrom('p', 'pp', '1', '3'),
    ticks: fc.nat(12),
  });

  const isDistinct = (ids) => new Set(ids).size === ids.length;

  function isSound({ tedax, benches }) {
    const orders = tedax.flatMap(({ order, queued }) => [order, queued]).filter(Boolean);
    const working = tedax.filter(({ status }) => status === 'working');
    return (
      isDistinct(orders.map(({ module }) => module)) &&
      isDistinct(working.map(({ order }) => order.bench)) &&
      benches.every((bench) => bench.tedax !== null || bench.waiting.length === 0)
    );
  }

  function staysWinnable(difficulty, seed, steps) {
    const quick = { workSeconds: { min: 1, max: 2 }, clockSeconds: 3600 };
    const match = new Match(bomb, setupOf(difficulty, quick), seed);
    for (const { ticks, ...draft } of steps) {
      match.act(0, { type: 'send', ...draft });
      expect(isSound(match.observe(0))).toBe(true);
      pass(match, ticks / 10);
      expect(isSound(match.observe(0))).toBe(true);
    }
    // Eight orders of two seconds on one bench is the longest that the crew can be tied up.
    pass(match, 16);
    expect(match.observe(0).tedax.every(({ status }) => status === 'free')).toBe(true);
    for (let round = 0; round < 15 && !match.isOver; round++) {
      const module = match.observe(0).modules.find(isUnclaimed);
      expect(type(match, answerOf(match, module.id))).toBeUndefined();
      pass(match, 2);
    }
    expect(match.results()[0].won).toBe(true);
  }

  test('the crew always comes free, and the bomb can still be defused', () => {
    const difficulty = fc.constantFrom('easy', 'medium', 'hard');
    const steps = fc.array(step, { maxLength: 60, size: 'max' });
    fc.assert(fc.property(difficulty, fc.string(), steps, staysWinnable), {
      seed: 1,
      numRuns: 150,
    });
  });
});
