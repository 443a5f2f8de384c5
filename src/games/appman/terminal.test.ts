import { expect, test } from 'vitest';
import { openGame } from '../../../test/support/arcade.ts';

test('the whole maze and its panel fit a standard terminal', async () => {
  const screen = (await openGame('appman')).text();
  for (const word of ['READY', '230 coins left', 'Crash', 'Lag']) expect(screen).toContain(word);
  expect(screen.match(/·/g).length).toBeGreaterThanOrEqual(230);
});

test('without colour or symbols, every figure has its own look', async () => {
  const screen = (await openGame('appman')).text({ colours: 'none', ascii: true });
  expect(screen).toMatch(/^[ -~\n]+$/);
  for (const figure of ['^_^', '/"\\', '/=\\', '/8\\', '/~\\']) {
    expect(screen.split(figure), `${figure} in the maze and the panel`).toHaveLength(3);
  }
});

test('a large window gets pixel art', async () => {
  const game = await openGame('appman');
  expect(game.text()).not.toContain('▀');
  expect(game.text({ width: 130, height: 46 })).toContain('▀'.repeat(97));
});

test('a key steers, and holding it adds nothing to the log', async () => {
  const game = await openGame('appman');
  game.press('a');
  expect(game.text()).toContain('next ←');
  await game.wait(2500);
  game.press('left');
  expect(game.view()).toMatchObject({ coins: 3, wanted: null, player: { x: 9, heading: 'left' } });
});

test('the closing animation runs out, and the results name the ghost', async () => {
  const game = await openGame('appman', { options: { layout: 'pocket', speed: 20 } });
  await game.wait(10_000);
  expect(game.scene().ending).toBe(1);
  expect(game.text()).toContain(`Caught by ${game.view().caughtBy}`);
});
