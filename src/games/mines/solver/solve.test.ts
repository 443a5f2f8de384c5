import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../engine/random.ts';
import { bruteForce, drawn, scattered } from '../odds/positions.fixture.ts';
import { MASKS, offsetsOf } from '../rules/mask.ts';
import { differences, eliminationRows } from './elimination.ts';
import { settledBy, sumOf } from './equation.ts';
import { solve } from './solve.ts';

const drawnMask = fc
  .tuple(
    fc.integer({ min: 0, max: 48 }),
    fc.uniqueArray(fc.nat(48), { minLength: 2, maxLength: 48 }),
  )
  .map(([centre, counted]) => {
    const mark = (at) => (at === centre ? 'x' : '.o'[Number(counted.includes(at))]);
    return Array.from({ length: 49 }, (_, at) => mark(at))
      .join('')
      .match(/.{7}/g)
      .join('/');
  });

const boards = (side: number) =>
  fc
    .record({
      mask: fc.oneof(fc.constantFrom(...Object.values(MASKS)), drawnMask),
      width: fc.integer({ min: 3, max: side }),
      height: fc.integer({ min: 3, max: side }),
      density: fc.constantFrom(0.1, 0.2, 0.35, 0.6),
      shown: fc.constantFrom(0.3, 0.6, 0.9),
      seed: fc.string(),
    })
    .map(({ mask, width, height, density, shown, seed }) => {
      const random = new Random(seed);
      const grid = { width, height, offsets: offsetsOf(mask) };
      return scattered(grid, density, random, () => random.chance(shown));
    });

test('a verdict holds in every layout that fits, on any mask', () => {
  let verdicts = 0;
  const property = fc.property(boards(4), ({ position }) => {
    const proved = [...solve(position).mined];
    verdicts += proved.length;
    for (const layout of bruteForce(position).layouts) {
      if (proved.some(([cell, mined]) => Boolean(layout & (1 << cell)) !== mined)) return false;
    }
    return true;
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(verdicts).toBeGreaterThan(500);
});

test('on larger boards every verdict and equation is true, whatever the budget', () => {
  let combined = 0;
  const budgets = fc.constantFrom(50, 2000, 100_000);
  const property = fc.property(boards(14), budgets, ({ layout, position }, budget) => {
    const { mined, proofs, unsolved } = solve(position, budget);
    combined += proofs.filter(({ equation }) => equation.source === 'elimination').length;
    const isTrue = ({ terms, total }) =>
      [...terms].reduce((sum, [cell, weight]) => sum + (layout[cell] ? weight : 0), 0) === total;
    return (
      [...mined].every(([cell, verdict]) => layout[cell] === verdict) &&
      [...unsolved, ...proofs.map(({ equation }) => equation)].every(isTrue)
    );
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
  expect(combined).toBeGreaterThan(100);
});

test('solves 1-2-1, which no single clue does', () => {
  const { mined } = solve(drawn(['#####', '11211'], 2));
  expect([0, 1, 2, 3, 4].map((cell) => mined.get(cell))).toEqual([false, true, false, true, false]);
});

test('elimination settles three equations of which no two suffice', () => {
  const equations = [sumOf([0, 1], 1, 0), sumOf([2, 3], 1, 1), sumOf([0, 1, 2, 3, 4], 2, 2)];
  const settled = (rows) =>
    [...rows].map(settledBy).flatMap(({ safe, mines }) => [...safe, ...mines]);
  expect(settled([...equations, ...differences(equations)])).toEqual([]);
  expect(settled(eliminationRows(equations))).toContain(4);
});

test('uses the number of mines', () => {
  const rows = ['1###', '####'];
  expect([...solve(drawn(rows, 1)).mined.keys()].sort()).toEqual([2, 3, 6, 7]);
  expect([...solve(drawn(rows, 5)).mined.values()]).toEqual([true, true, true, true]);
  expect(solve(drawn(rows, 2)).mined.size).toBe(0);
});
