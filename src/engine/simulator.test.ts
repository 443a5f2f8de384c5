import { expect, test } from 'vitest';
import { HOUSE } from './game.ts';
import { guess } from './guess.fixture.ts';
import { CANNOT_WAIT } from './headless.ts';
import { Simulator } from './simulator.ts';

const allBut = (...numbers) => [...new Array(20).keys()].filter((n) => !numbers.includes(n));

function simulate(tried, actions, query = {}, game = guess) {
  const from = { seat: 0, view: JSON.stringify({ tried }), ticks: 0 };
  return new Simulator(game, {}, {}).play(from, actions, { seed: 'a', ...query });
}

test('a list stops at the end of the game', async () => {
  const outcome = await simulate(allBut(7), [{ number: 7 }, { number: 7 }]);
  expect(outcome).toEqual({ won: true, score: 20, over: true, ticks: 0, seat: null });
});

test.each([
  [{ number: 0 }, 'Already tried.'],
  ['seven', 'Not a guess.'],
  ['wait', CANNOT_WAIT],
])('a list stops at %j, and says why', async (action, reason) => {
  const outcome = await simulate([0], [{ number: 99 }, action, { number: 98 }], { view: true });
  expect(outcome).toMatchObject({ refused: { index: 1, reason }, view: { tried: [0, 99] } });
});

test('the house plays too, and may take its time', async () => {
  const game = {
    ...guess,
    house: () => ({
      next: ({ tried }) => (tried.length === 1 ? Promise.resolve({ number: HOUSE }) : undefined),
    }),
  };
  const { view } = await simulate([], [{ number: 50 }, { number: 51 }], { view: ['tried'] }, game);
  expect(view).toEqual({ tried: [50, HOUSE, 51] });
});
