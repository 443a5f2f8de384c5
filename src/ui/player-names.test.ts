import { expect, test } from 'vitest';
import { speakFor } from '../../test/support/languages.ts';
import { shownName } from './player-names.ts';

test('default names are translated, and chosen ones are not', async () => {
  await speakFor('zh-CN');
  const defaults = ['Player', 'Player 12', 'Bot 2', 'Host'];
  expect(defaults.map(shownName)).toEqual(['玩家', '玩家 12', '机器人 2', '主持人']);
  const chosen = ['Player One', 'Bottom', 'Ana 2', 'constructor', ''];
  expect(chosen.map(shownName)).toEqual(chosen);
});
