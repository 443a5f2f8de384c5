import { describe, expect, test } from 'vitest';
import { openGame } from '../../../../test/support/arcade.ts';
import { words } from '../../../../test/support/words.ts';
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

describe('after a pause', () => {
  async function resumed(options) {
    const game = await openGame('appman', { options });
    await game.wait(2500);
    game.press('escape');
    await game.wait(500);
    game.press('escape');
    return { ...game, pausedAt: game.view().tick };
  }

  test('the board is shown for a moment before the chase goes on, at no cost', async () => {
    const game = await resumed();
    await game.wait(1400);
    expect(game.text()).toContain(words('appman.banner.ready'));
    expect(game.view().tick).toBe(game.pausedAt);
    await game.wait(600);
    expect(game.text()).not.toContain(words('appman.banner.ready'));
    expect(game.view().tick - game.pausedAt).toBeCloseTo(30, -1);
    expect(game.marks()).not.toContain('hints');
  });

  test('steering ends the wait, and slow motion outlasts it', async () => {
    const game = await resumed({ practice: true });
    game.press('z', 'left');
    await game.wait(1000);
    expect(game.view().tick - game.pausedAt).toBeCloseTo(24, -1);
  });
});
