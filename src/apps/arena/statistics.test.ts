import { expect, test } from 'vitest';
import { Random } from '../../engine/random.ts';
import { pairedProportion, proportion, RunningMean } from './statistics.ts';

const near = (...values) => values.map((value) => expect.closeTo(value, 3));

function meanOf(values) {
  const mean = new RunningMean();
  for (const value of values) mean.add(value);
  return mean.estimate();
}

test("a win rate has Wilson's interval, also at the ends", () => {
  expect(proportion(50, 100).interval).toEqual(near(0.4038, 0.5962));
  expect(proportion(0, 10).interval).toEqual([0, ...near(0.2775)]);
  expect(proportion(10, 10).interval).toEqual([...near(0.7225), 1]);
});

test("a mean has Student's interval, and none from one game", () => {
  expect(meanOf([7])).toEqual({ value: 7, interval: null });
  expect(meanOf([1, 2, 3]).interval).toEqual(near(-0.4841, 4.4841));
  expect(meanOf([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]).interval).toEqual(near(3.3341, 7.6659));
});

test('the paired interval covers the true gap about 95 times in 100', () => {
  const random = new Random('pairs');
  let covered = 0;
  for (let batch = 0; batch < 2000; batch++) {
    const draws = Array.from({ length: 60 }, () => random.below(10));
    const count = (holds) => draws.filter(holds).length;
    const onlyFirst = count((draw) => draw < 3);
    const onlySecond = count((draw) => draw === 3);
    const [low, high] = pairedProportion(onlyFirst, onlySecond, 60).interval;
    if (low <= 0.2 && high >= 0.2) covered++;
  }
  expect(covered / 2000).toBeGreaterThan(0.93);
  expect(covered / 2000).toBeLessThan(0.97);
});
