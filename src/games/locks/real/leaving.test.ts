import { expect, test, vi } from 'vitest';
import { openArcade } from '../../../../test/support/arcade.ts';

test.each([
  ['goes back', (game) => game.press('backspace')],
  ['leaves the game', (game) => game.go('')],
])('the threads end at once when the player %s', async (_how, leave) => {
  const game = openArcade();
  const terminate = vi.fn();
  const spawnJobThread = vi.fn(() => ({ postMessage() {}, terminate }));
  Object.assign(game.shell.platform, { spawnJobThread, sharesMemory: true });
  await game.play('locks', { options: { mode: 'break', level: 'live-wire' } });
  game.press('2', '2', 'r');
  expect([spawnJobThread.mock.calls.length, terminate.mock.calls.length]).toEqual([2, 0]);
  await leave(game);
  expect(terminate).toHaveBeenCalledTimes(2);
});
