import { expect, test } from 'vitest';
import { Random } from '../../../engine/random.ts';
import { MASKS, offsetsOf } from '../rules/mask.ts';
import { countBoard } from './board-count.ts';
import { fittedGuess, prospectsOf } from './fitted-guess.ts';
import { KnownCells } from './known-cells.ts';
import { LookAhead } from './look-ahead.ts';
import { drawn, perfectPlay, scattered } from './positions.fixture.ts';

test('a 0 in a corner frees three cells, and a 1 leaves another guess', () => {
  const count = countBoard(new KnownCells(drawn(Array(16).fill('#'.repeat(30)), 99)));
  const lookAhead = new LookAhead(count);
  const prospects = prospectsOf(lookAhead, lookAhead.rate({ cell: 0, bonus: 1 }, 0));
  const [zero, one] = [0, 1].map((shown) => prospects.find(({ mines }) => mines === shown));
  expect(zero.chance).toBeCloseTo((381 / 480) * (380 / 479) * (379 / 478) * (378 / 477), 9);
  expect(zero.features).toMatchObject({ stuck: 0, fewFreed: 1 / 3, twoGuessRisk: 0 });
  expect(zero.features.riskAfterFreed).toBeGreaterThan(0);
  expect(one.features).toMatchObject({ stuck: 1, riskAfterFreed: 0 });
  expect(one.features.leastRisk).toBeCloseTo(98 / 476, 9);
  expect(one.features.twoGuessRisk).toBeGreaterThan(one.features.leastRisk);
});

test('where perfect play is known, the fitted guess gives up under half of what the safest does', () => {
  const random = new Random('regret');
  const grid = { width: 5, height: 3, offsets: offsetsOf(MASKS.square) };
  const lost = { safest: 0, fitted: 0 };
  for (let round = 0; round < 400; round++) {
    const { position } = scattered(grid, 0.25, random, () => random.chance(0.25));
    const count = countBoard(new KnownCells(position));
    const { risks, logLayouts } = count;
    const covered = [...risks.keys()].filter((cell) => position.clues[cell] === null);
    const safest = covered.reduce((one, other) => (risks[other] < risks[one] ? other : one));
    if (risks[safest] === 0 || logLayouts > Math.log(80)) continue;
    const { layouts, most, after } = perfectPlay(position);
    lost.safest += (most() - after(safest)) / layouts.length;
    lost.fitted += (most() - after(fittedGuess(count) ?? safest)) / layouts.length;
  }
  expect(lost.fitted).toBeLessThan(lost.safest / 2);
});
