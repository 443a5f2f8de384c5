import { expect, test } from 'vitest';
import { openGame } from '../../../../test/support/arcade.ts';
import { words } from '../../../../test/support/words.ts';

test.each(['classic', 'party', 'self-paced'])(
  'New game asks after the first turn: %s',
  async (mode) => {
    const game = await openGame('quiz', { options: { mode } });
    expect(game.presenter().workAtStake()).toBeUndefined();
    for (let second = 0; second < 120 && game.view().turn < 2; second++) {
      game.press('a', 'enter');
      await game.wait(1000);
    }
    game.press('escape', 'n');
    await game.wait();
    expect(game.menu().text).toBe(words('quiz.atStake', { turn: 2 }));
  },
);
