import { expect, test } from 'vitest';
import { chaseTarget, cornerOf } from './ghosts/targets.ts';
import { arcadeLevels, bonusKind } from './levels.ts';

const LEVELS = arcadeLevels(244);
const between = (first, last) => LEVELS.slice(first - 1, last);

test.each([
  [1, 1, [420, 1200, 420, 1200, 300, 1200, 300], [80, 90, 75, 50, 40]],
  [2, 4, [420, 1200, 420, 1200, 300, 61_980, 1], [90, 95, 85, 55, 45]],
  [5, 20, [300, 1200, 300, 1200, 300, 62_220, 1], [100, 100, 95, 60, 50]],
  [21, 21, [300, 1200, 300, 1200, 300, 62_220, 1], [90, 90, 95, 60, 50]],
])('levels %i to %i have their waves and speeds', (first, last, waves, percents) => {
  const [player, playerInFright, ghost, frightened, tunnel] = percents;
  const figures = { waves, speeds: { player, playerInFright, ghost, frightened, tunnel } };
  expect(between(first, last)).toMatchObject(new Array(last - first + 1).fill(figures));
});

test.each([
  ['frightTicks', 60, '6 5 4 3 2 5 2 2 1 5 2 1 1 3 1 1 0 1 0 0 0'],
  ['hurryAt', 10, '2 3 4 4 4 5 5 5 6 6 6 8 8 8 10 10 10 10 12 12 12'],
  ['bonusPoints', 100, '1 3 5 5 7 7 10 10 20 20 30 30 50 50 50 50 50 50 50 50 50'],
  ['idleTicks', 60, '4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3'],
])('every level has its %s', (key, unit, row) => {
  expect(LEVELS.map((level) => level[key] / unit).join(' ')).toBe(row);
});

test('the house opens sooner on each of the first three levels', () => {
  const limits = between(1, 3).map(({ leaveAfter }) => leaveAfter.join(' '));
  expect(limits).toEqual(['0 0 30 60', '0 0 0 50', '0 0 0 0']);
});

test('counts of coins are scaled to the maze', () => {
  expect(arcadeLevels(122)[0]).toMatchObject({ hurryAt: 10, leaveAfter: [0, 0, 15, 30] });
});

test('there are eight bonus items', () => {
  expect([1, 2, 4, 6, 8, 10, 12, 13, 99].map(bonusKind)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 7]);
});

const SIZE = { width: 28, height: 31 };

test.each([
  ['red', 0, 'right', false, [6, 23], [10, 20]],
  ['pink', 1, 'right', false, [1, 1], [14, 20]],
  ['cyan', 2, 'right', false, [1, 1], [18, 17]],
  ['pink', 1, 'up', false, [1, 1], [10, 16]],
  ['pink', 1, 'up', true, [1, 1], [6, 16]],
  ['cyan', 2, 'up', true, [1, 1], [10, 13]],
  ['cyan', 2, 'right', true, [1, 1], [18, 17]],
  ['orange', 3, 'right', false, [2, 20], [10, 20]],
  ['orange', 3, 'right', false, [3, 20], [0, 30]],
])(
  '%s (%i), player facing %s, quirk %s, at %j, aims at %j',
  (_, ghost, facing, upQuirk, at, aim) => {
    const chase = { player: { x: 10, y: 20 }, facing, leader: { x: 6, y: 23 }, upQuirk };
    const { x, y } = chaseTarget(SIZE, ghost, { x: at[0], y: at[1] }, chase);
    expect([x, y]).toEqual(aim);
  },
);

test('each ghost has a corner of its own', () => {
  const corners = [0, 1, 2, 3].map((ghost) => Object.values(cornerOf(SIZE, ghost)).join());
  expect(corners).toEqual(['27,0', '0,0', '27,30', '0,30']);
});
