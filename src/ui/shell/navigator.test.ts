import { expect, test, vi } from 'vitest';
import { choose, openArcade, openGame } from '../../../test/support/arcade.ts';
import { words } from '../../../test/support/words.ts';
import { isAsWritten, parseReplay } from '../../engine/replay.ts';

test('a page that loads slowly does not replace one that was asked for later', async () => {
  const { go, nav } = openArcade();
  await Promise.all([go('mines/menu'), go('settings')]);
  expect(nav.path).toBe('settings');
});

test('a second press on a page that is loading opens it once', async () => {
  const arcade = await openGame('mines');
  arcade.press('space');
  await arcade.go('');
  await arcade.wait();
  await arcade.go('records');
  const open = vi.spyOn(arcade.nav, 'open');
  await Promise.all([1, 2].map(() => choose(arcade, words('records.unfinished'))));
  expect(open).toHaveBeenCalledOnce();
});

test('the results and the viewer save the same replay', async () => {
  const arcade = await openGame('maze', { options: { mode: 'race' } });
  arcade.press('0', '0');
  await arcade.wait(5000);
  await choose(arcade, words('replay.save'));
  await choose(arcade, words('replay.watch'));
  arcade.press('escape', 'f');
  const [first, second] = arcade.exported();
  expect(isAsWritten(parseReplay(first[1]))).toBe(true);
  expect(second).toEqual(first);
});
