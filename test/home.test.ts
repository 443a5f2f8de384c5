import { expect, test, vi } from 'vitest';
import { button } from '../src/ui/widgets/menu.ts';
import { memoryStore, openArcade } from './support/arcade.ts';
import { words } from './support/words.ts';

function storeWith(...finishes) {
  const store = memoryStore();
  for (const [index, [daysAgo, game, more]] of finishes.entries()) {
    const at = new Date(Date.now() - daysAgo * 86_400_000 + index).toISOString();
    const id = `${at.replace(/[-:.Z]/g, '')}-${game}-abcd`;
    const result = { won: true, score: 1, ms: 1, marks: [], daily: at.slice(0, 10), ...more };
    store.write(
      'records',
      id,
      JSON.stringify({ version: 2, id, game, options: {}, at, ...result }),
    );
  }
  return store;
}

async function openHome(store) {
  const arcade = openArcade(store);
  await arcade.go('');
  await arcade.wait();
  return arcade;
}

const dailiesOn = (...days) => days.map((daysAgo) => [daysAgo, 'mines']);

test.each([
  ['no games', [], 0],
  ['today alone', dailiesOn(0), 1],
  ['days up to yesterday', dailiesOn(1, 2), 2],
  ['a missed day', dailiesOn(0, 1, 3, 4), 2],
  ['a missed yesterday', dailiesOn(2, 3), 0],
  [
    'two games on one day, and a loss',
    [...dailiesOn(0, 1), [1, 'maze'], [2, 'bomb', { won: false }]],
    3,
  ],
  ['a game that was not daily', [...dailiesOn(0, 2), [1, 'mines', { daily: undefined }]], 1],
])('the streak, after %s', async (_, finishes, days) => {
  const arcade = await openHome(storeWith(...finishes));
  expect(arcade.text()).toContain(words('home.streak', { days }));
});

test('a daily game shows its first finish of today, and reads no record from before the streak', async () => {
  const store = storeWith(
    [0, 'mines', { won: false }],
    [0, 'mines'],
    [0, 'maze'],
    [1, 'appman'],
    [9, 'bomb'],
  );
  const read = vi.spyOn(store, 'read');
  const arcade = await openHome(store);
  const shown = arcade.menu().items.flatMap(({ daily }) => daily?.short ?? []);
  const states = ['played', 'won', 'open', 'open', 'open', 'open'];
  expect(shown).toEqual(states.map((state) => words('home.dailyShort', { state })));
  expect(read).toHaveBeenCalledTimes(4);
});

test('the daily game is under its card, and each unfinished game can be continued', async () => {
  const arcade = await openHome();
  arcade.press('right', 'right', 'down', 'enter');
  await vi.waitFor(() => expect(arcade.nav.running?.context.route).toMatch(/^appman.*daily-/));
  await arcade.wait(3000);
  await arcade.play('mines', { seed: 'a' });
  arcade.press('space');
  await arcade.go('');
  await arcade.wait();
  await arcade.go('');
  for (const game of ['Mines', 'App-Man']) {
    expect(arcade.text()).toContain(words('menu.continue', { game }));
  }
});

test('when a menu gains an item, a click and the focus stay with their button', () => {
  const arcade = openArcade();
  const pressed = [];
  const labels = ['Start', 'Add a bot'];
  const items = () => labels.map((label) => button(label, () => void pressed.push(label)));
  arcade.nav.showPage('', () => ({ layout: 'page', title: 'Lobby', items: items() }));
  const lines = arcade.text().split('\n');
  const y = lines.findIndex((line) => line.includes('Add a bot'));
  const x = lines[y].indexOf('Add a bot');
  arcade.press('down');
  arcade.mouse('press', x, y, 'left');
  labels.unshift('Sit', 'Watch');
  arcade.paint();
  arcade.mouse('release', x, y, 'left');
  expect(pressed).toEqual([]);
  arcade.press('enter');
  expect(pressed).toEqual(['Add a bot']);
});
