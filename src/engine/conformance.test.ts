import { expect, test } from 'vitest';
import { checkConformance } from './conformance.ts';
import { guess } from './guess.fixture.ts';

const scrambleSecrets = (state) => {
  state.secret++;
};
const problemsOf = async (changes) =>
  (await checkConformance({ ...guess, ...changes }, { scrambleSecrets, games: 4 })).join('\n');

test('a sound game passes', async () => {
  expect(await problemsOf({})).toBe('');
});

const mute = { decide: () => ({ action: { number: 1 } }) };
const EVERY_GUESS = Array.from({ length: 20 }, (_, number) => ({ number }));
let starts = 0;
test.each([
  ['one seed gave two games', { start: () => ({ secret: starts++ % 20, tried: [] }) }],
  ['a view depends on a secret', { observe: (state) => state }],
  ['a decision has no reason', { bots: [{ name: 'mute', create: () => mute }] }],
  ['its replay cannot be read back', { result: () => ({ won: 1, score: 0 }) }],
  ['actions lists nothing for seat 0', { actions: () => [] }],
  ['which parseAction rejects', { actions: () => [{ number: 'one' }] }],
  ['which act refuses', { actions: () => EVERY_GUESS }],
  ['imagine gave two states', { imagine: ({ tried }) => ({ tried, secret: starts++ }) }],
  ['an imagined state gives another view', { imagine: () => ({ tried: [], secret: 1 }) }],
  ['does not wait on seat 0', { imagine: ({ tried }) => ({ tried, found: true }) }],
  ['parseAction accepts null', { parseAction: (raw) => raw }],
  ['differs from playing forward', { parseAction: (raw) => ({ number: raw.number + 100 }) }],
  [
    'a refusal changed the state',
    {
      act(state, move) {
        const refusal = guess.act(state, move);
        if (refusal) state.refusals = (state.refusals ?? 0) + 1;
        return refusal;
      },
    },
  ],
])('finds that %s', async (complaint, changes) => {
  expect(await problemsOf(changes)).toContain(complaint);
});
