import { expect, test } from 'vitest';
import { digest } from './hash.ts';
import { Random, randomState, withRandom } from './random.ts';

const rolls = (random, count) => Array.from({ length: count }, () => random.between(1, 6));

test('a seed gives the numbers that stored replays were played with', () => {
  expect(rolls(new Random('tickcade'), 12)).toMatchInlineSnapshot(`
    [
      5,
      2,
      4,
      1,
      2,
      4,
      1,
      2,
      1,
      3,
      6,
      6,
    ]
  `);
  expect(digest('tickcade')).toMatchInlineSnapshot(`"96d7c7d36d4230b2"`);
});

test('a generator at rest carries on where it stopped', () => {
  const holder = { random: randomState('a') };
  const inTwoParts = [1, 2].flatMap(() => withRandom(holder, (random) => rolls(random, 5)));
  expect(inTwoParts).toEqual(rolls(new Random('a'), 10));
});

test('the first roll is fair across seeds that differ only in a counter', () => {
  const counts = new Array(6).fill(0);
  for (let index = 0; index < 6000; index++) counts[new Random(`s-${index}`).below(6)]++;
  const chiSquare = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(chiSquare).toBeLessThan(20.5); // p = 0.001 with five degrees of freedom
});

test('every order of a shuffle comes up', () => {
  const random = new Random('orders');
  const orders = new Set(Array.from({ length: 400 }, () => random.shuffled('abcd').join('')));
  expect(orders.size).toBe(24);
});
