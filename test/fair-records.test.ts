import { describe, expect, test } from 'vitest';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { Settings } from '../src/storage/settings.ts';
import { Launcher } from '../src/ui/shell/launcher.ts';
import { choose, memorySettings, memoryStore, openArcade } from './support/arcade.ts';
import { playOn, underWay } from './support/under-way.ts';
import { inOrder, pattern, words } from './support/words.ts';

const NO_RECORD = words('results.noRecord');
const header = ({ text }) => text().split('\n')[0];

/** A browser's tab. Each load has a new shell, on the same storage. */
function openTab() {
  const [store, stored] = [memoryStore(), memorySettings()];
  const tab = {
    async load(route) {
      tab.nav?.running.close();
      await tab.wait?.();
      Object.assign(tab, openArcade(store));
      const { shell } = tab;
      const platform = { ...shell.platform, kind: 'web' };
      const launcher = new Launcher({ ...shell, platform, settings: new Settings(stored) });
      const [id, query] = route.split('?');
      const values = [...new URLSearchParams(query)].map(([name, value]) => [
        name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
        value,
      ]);
      await launcher.followLink(await shell.games.load(id), Object.fromEntries(values));
      await tab.wait();
    },
    route: () => tab.nav.running.context.route,
    reload: () => tab.load(tab.route()),
  };
  return tab;
}

/** The bot would take too long over App-Man and Bomb, which are lost by waiting. */
async function finish(arcade) {
  arcade.nav.resume();
  const match = arcade.match();
  // Skips the practice bomb of a first game.
  if (match.game.id === 'bomb') arcade.press('f2');
  if (['appman', 'bomb'].includes(match.game.id)) {
    while (!match.isOver) match.tick();
    arcade.nav.running.context.live.report();
  } else await playOn(arcade, 500);
  await arcade.wait(2000);
}

const STARTS = {
  mines: 'mines',
  maze: 'maze?mode=race',
  appman: 'appman',
  bomb: 'bomb',
  quiz: 'quiz?questions=1',
  locks: 'locks',
};

describe.each(BUILT_IN_GAMES.ids)('%s', (id) => {
  test('still counts after a reload before the first move, and keeps its clock', async () => {
    const tab = openTab();
    await tab.load(STARTS[id]);
    const { seed, rate } = tab.match();
    await tab.wait(500);
    await tab.reload();
    await tab.reload();
    expect([tab.match().seed, tab.marks()]).toEqual([seed, []]);
    expect(header(tab)).not.toContain(NO_RECORD);
    if (!rate) expect(tab.driver().elapsed()).toBeGreaterThanOrEqual(500);
  });

  test('keeps the time for which its daily game was studied', async () => {
    const tab = openTab();
    await tab.load(id);
    await tab.go(`${id}/daily`);
    await tab.wait(1500);
    await tab.reload();
    expect(tab.driver().elapsed()).toBeGreaterThan(1300);
    expect(tab.marks()).toEqual([]);
  });

  test('says while it is played that a chosen seed sets no record', async () => {
    const arcade = await underWay(id, 2, { seed: 'mine' });
    expect(header(arcade)).toContain(NO_RECORD);
    arcade.press('escape');
    expect(arcade.text()).toContain(words('records.mark.chosenSeed'));
  });

  test('cannot be read in a pause', async () => {
    const arcade = await underWay(id, 1);
    const beside = () =>
      arcade
        .paint()
        .lines()
        .slice(1, -1)
        .map((line) => line.replace(/[╭│╰].*[╮│╯]/, ''));
    expect(beside().join('').trim()).not.toBe('');
    arcade.press('escape');
    expect(beside().join('').trim()).toBe('');
  });

  test('is marked by a look in Rewind, unless going back is part of it', async () => {
    const arcade = await underWay(id);
    const before = arcade.marks();
    arcade.press('escape', 'r');
    await arcade.go('');
    await choose(arcade, pattern('menu.continue'));
    expect(arcade.marks()).toEqual(id === 'locks' ? before : [...before, 'rewound']);
  });

  test('shows its results again after a reload, and is stored once', async () => {
    const tab = openTab();
    await tab.load(STARTS[id]);
    await finish(tab);
    const [view, records] = [structuredClone(tab.view()), await tab.records()];
    await tab.reload();
    expect(tab.text()).toContain(words('play.again'));
    expect([tab.view(), await tab.records()]).toEqual([view, records]);
    expect(records).toMatchObject([{ marks: [] }]);
  });
});

test("on another device, the results' address plays the same seed", async () => {
  const [mine, theirs] = [openTab(), openTab()];
  await mine.load('mines');
  await finish(mine);
  await theirs.load(mine.route());
  expect([theirs.match().seed, theirs.marks()]).toEqual([mine.match().seed, ['chosenSeed']]);
});

test('the link of a game that was paused untouched and then played is a chosen seed', async () => {
  const tab = openTab();
  await tab.load('maze?mode=race');
  const link = tab.route();
  tab.press('escape');
  await finish(tab);
  await tab.load(link);
  expect(tab.marks()).toEqual(['chosenSeed']);
});

test.each([
  ['o', 'odds', true],
  ['v', 'solver', 'verdicts'],
])('%s in a replay shows the %s there, and the next game counts', async (key, option, value) => {
  const arcade = openArcade();
  await arcade.go('mines/bot');
  arcade.press(key);
  expect(arcade.options()[option]).toBe(value);
  await arcade.go('mines/menu');
  await choose(arcade, words('menu.start'));
  expect(arcade.marks()).toEqual([]);
});

test('a hint is announced at once', async () => {
  const arcade = await underWay('appman', 1);
  expect(header(arcade)).not.toContain(NO_RECORD);
  arcade.press('x');
  expect(header(arcade)).toContain(NO_RECORD);
});

test('the odds that were read in Rewind stay with the game that is taken over', async () => {
  const arcade = await underWay('mines', 1);
  arcade.press('escape', 'r', 'o', 'o', 't');
  await arcade.wait();
  expect(arcade.marks()).toEqual(['rewound', 'hints']);
});

test('a daily game that was finished says so when it is played again', async () => {
  const arcade = openArcade();
  await arcade.go('maze/daily');
  await finish(arcade);
  await arcade.go('maze/daily');
  await arcade.wait();
  expect([arcade.marks(), header(arcade)]).toEqual([
    ['repeatedDaily'],
    expect.stringContaining(NO_RECORD),
  ]);
});

describe('one game in two tabs', () => {
  async function twoTabs() {
    const first = await underWay('maze', 2);
    await first.wait(1000);
    const second = openArcade(first.store);
    await second.go('');
    await choose(second, pattern('menu.continue'));
    return [first, second];
  }

  test('counts only for the first to finish', async () => {
    const [first, second] = await twoTabs();
    await finish(second);
    await finish(first);
    expect(second.text()).toContain(words('results.newBest'));
    expect(first.text()).toMatch(inOrder(NO_RECORD, words('records.mark.playedTwice')));
  });

  test.each([
    ['nothing was done', 0, []],
    ['it went further', 2, ['playedTwice']],
    ['it was finished', 500, ['playedTwice']],
  ])('on coming back from a tab in which %s, after %i moves, has %j', async (_, moves, marks) => {
    const [first, second] = await twoTabs();
    first.press('escape');
    await playOn(second, moves);
    await second.wait(1000);
    first.press('escape');
    await first.wait();
    expect(first.marks()).toEqual(marks);
  });
});

function storeWith(game, results) {
  const store = memoryStore();
  for (const [index, result] of results.entries()) {
    const id = `20260101T00000000${index}-${game}-test`;
    const at = `2026-01-01T00:0${index}:00Z`;
    const record = { version: 1, id, game, at, options: { mode: 'classic' }, ms: 9000, marks: [] };
    store.texts.set(`records/${id}`, JSON.stringify({ ...record, ...result }));
  }
  return store;
}

describe('Records', () => {
  test.each([
    ['appman', 250],
    ['quiz', 250],
    ['mines', 160],
  ])("has as the best of the release's %s games the one that scored %i", async (game, score) => {
    const arcade = openArcade(
      storeWith(game, [
        { won: false, score: 250 },
        { won: true, score: 160 },
      ]),
    );
    await arcade.go('records');
    expect(arcade.menu().items[0].detail).toMatch(pattern('records.result', { score }));
  });

  test('names the default size, and says in the row why a game does not count', async () => {
    const arcade = openArcade(
      storeWith('mines', [{ won: true, score: 71, marks: ['chosen seed'] }]),
    );
    await arcade.go('records');
    expect(arcade.menu().items[0].label).toContain(words('mines.size.beginner'));
    arcade.press('enter');
    await arcade.wait();
    expect(arcade.menu().items[0].detail).toContain(words('records.mark.chosenSeed'));
  });

  test("tells one game's unfinished games apart", async () => {
    const arcade = await underWay('maze', 1);
    for (const size of ['expert', 'intermediate']) {
      await arcade.play('mines', { options: { size } });
      await playOn(arcade, 1);
    }
    await arcade.go('');
    await arcade.go('mines/records');
    await choose(arcade, words('records.unfinished'));
    const rows = arcade.menu().items.slice(0, -1);
    expect(rows.map(({ label }) => label).sort()).toEqual([
      expect.stringContaining(words('mines.size.expert')),
      expect.stringContaining(words('mines.size.intermediate')),
    ]);
    expect(rows[0].detail).toMatch(pattern('records.progress', { moves: 1 }));
  });

  test.each(['records', 'maze/records'])('is led back to from a replay, at %s', async (path) => {
    const arcade = await underWay('maze', 500);
    await arcade.go(path);
    await choose(arcade, pattern('records.category', { game: 'Maze' }));
    await choose(arcade, words('records.best'));
    arcade.press('escape');
    await choose(arcade, words('menu.records'));
    expect([arcade.nav.running, arcade.nav.path]).toEqual([undefined, path]);
  });
});
