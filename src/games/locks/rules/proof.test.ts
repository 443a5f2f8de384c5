import { expect, test } from 'vitest';
import { compile } from '../language/compile.ts';
import { leadsToFault } from './breaking.ts';
import { play } from './game.fixture.ts';

const RACE = 'shared n = 0\nmutex m\nthread a * 2 { n = n + 1 }\nfinal assert(n == 2)\n';
const GUARD = [
  ['insert', 'a', 'lock(m)', 'n ='],
  ['insert', 'a', 'unlock(m)'],
];

test('a wrong fix comes back with a schedule that breaks it, and can be mended', async () => {
  const game = await play('late-ghost');
  const finding = await game.fix(
    ['insert', 'ghost', 'arrive(frame)', 'unlock'],
    ['insert', 'display', 'arrive(frame)', 'assert'],
  );
  expect(finding.verdict).toBe('deadlock');
  expect(leadsToFault(compile(game.view().program), finding.schedule)).toBe(true);
  expect(game.result()).toEqual({ won: true, score: 100 });
  await game.fix(['swap', 'ghost', 'arrive', 'unlock']);
  expect(game.view().phase).toBe('fixed');
  expect(game.result()).toEqual({ won: true, score: 175 });
});

test.each([
  ['held', 'm', 'early-signal', [['swap', 'tedax', 'if', 'lock']]],
  ['race', 'draws', 'help-key', [['swap', 'help', 'down', 'up']]],
  ['changed', 'seats', 'readers-writers', [['insert', 'writer', 'down(seats)', 'writing = 1']]],
  ['spins', '', 'wrong-waiter', [['insert', 'tedax', 'broadcast(c)', 'wait']]],
  [
    'unguarded',
    'done = done + 1',
    'opposite-orders',
    [
      ['swap', 'ben', 'lock(module)', 'lock(bench)'],
      ['swap', 'ben', 'lock(module)', 'done'],
    ],
  ],
  [
    'endless',
    'a',
    'shared go = 1\nshared x = 0\nthread a { if (go) { x = 0 }\nx = 1 }\nthread b { x = 2 }\n' +
      'final assert(x == 1)',
    [['loop', 'a', 'if']],
  ],
  [
    'skipped',
    'assert(x == 1)',
    '// offer: await(seen == 1)\nshared go = 0\nshared x = 0\nshared seen = 0\n' +
      'thread a { go = 1; x = 1 }\nthread b { if (go) { assert(x == 1) }\nseen = 1 }',
    [['insert', 'a', 'await(seen == 1)', 'go']],
  ],
])('a safe program is no fix if it is %s: %s', async (kind, name, what, edits) => {
  const game = await play(what);
  expect(await game.fix(...edits)).toMatchObject({ verdict: 'safe', objection: { kind, name } });
  expect(game.view().phase).toBe('fix');
});

test('in a level, an edit that counts for ever is soon unknown, and never proved', async () => {
  const game = await play(`${RACE}thread b { local i = 0; if (1) { i = i + 1; n = n + i - i } }`);
  game.match.setup.level = 'made-up';
  const { verdict, states } = await game.fix(['loop', 'b', 'if']);
  expect([verdict, game.view().phase]).toEqual(['unknown', 'fix']);
  expect(states).toBeLessThan(11_000);
});

test.each([
  ['a lost update', RACE, GUARD],
  [
    'a line that only runs when it has gone wrong',
    `${RACE}shared bad = 0\nthread b { lock(m); if (n < 0) { bad = 1 }\nunlock(m) }`,
    GUARD,
  ],
  [
    'threads that loop for ever',
    'shared n = 0\nmutex m\nthread a * 2 { while (1) { n = 1; assert(n == 1); n = 0 } }',
    [
      ['insert', 'a', 'lock(m)', 'n = 1'],
      ['insert', 'a', 'unlock(m)', '}'],
    ],
  ],
  [
    'a program that always deadlocks',
    'shared n = 0\nsemaphore s = 0\nthread a { down(s); n = 1 }\nthread b { n = 2 }',
    [['insert', 'b', 'up(s)']],
  ],
])('a file can be fixed: %s', async (_, program, edits) => {
  const game = await play(program);
  expect(await game.fix(...edits)).toMatchObject({ verdict: 'safe', objection: null });
  expect(game.result()).toEqual({ won: true, score: 200 });
});
