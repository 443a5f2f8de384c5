import { expect, test } from 'vitest';
import { openGame } from '../../../../../test/support/arcade.ts';
import { words } from '../../../../../test/support/words.ts';

test('New game asks before it ends a duel that is past its first turn', async () => {
  const game = await openGame('quiz');
  expect(game.presenter().workAtStake()).toBeUndefined();
  for (let second = 0; second < 120 && game.view().turn < 2; second++) {
    game.press('a', 'enter');
    await game.wait(1000);
  }
  game.press('escape', 'n');
  await game.wait();
  expect(game.menu().text).toBe(words('quiz.duel.atStake', { turn: 2 }));
});
