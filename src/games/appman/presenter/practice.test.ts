import { expect, test } from 'vitest';
import { openGame } from '../../../../test/support/arcade.ts';
import { Timeline } from '../../../engine/timeline.ts';

const practise = () => openGame('appman', { options: { practice: true } });
test('slow motion slows the clock, and only in practice', async () => {
  for (const [practice, ticks] of [
    [true, 48],
    [false, 120],
  ]) {
    const game = await openGame('appman', { options: { practice } });
    game.press('z');
    await game.wait(2000);
    expect(Math.abs(game.view().tick - ticks)).toBeLessThanOrEqual(2);
  }
});

test('a held key rewinds through a death, and play goes on once it is let go', async () => {
  const game = await practise();
  while (game.view().lives === 3) await game.wait(100);
  for (let repeat = 0; repeat < 60; repeat++) {
    game.press('r');
    await game.wait(33);
  }
  expect(game.view()).toMatchObject({ lives: 3, phase: 'playing' });
  const { tick } = game.view();
  await game.wait(2000);
  expect(game.view().tick).toBeGreaterThan(tick);
  expect(game.marks()).toContain('rewound');
});

test('however often it is rewound, the log replays to the game on the screen', async () => {
  const game = await practise();
  for (const key of 'left up right r down left r r right up r left down'.split(' ')) {
    game.press(key);
    await game.wait(key === 'r' ? 600 : 1500);
  }
  const match = game.match();
  const timeline = new Timeline(match.game, match);
  timeline.seek(timeline.length);
  expect(timeline.match.state).toEqual(match.state);
  expect(timeline.match.pastChecksums()).toEqual(match.pastChecksums());
});

test('X-ray counts as a hint', async () => {
  const game = await openGame('appman');
  expect(game.marks()).not.toContain('hints');
  game.press('x');
  expect(game.marks()).toContain('hints');
});
