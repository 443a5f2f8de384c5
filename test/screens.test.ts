import { describe, expect, test, vi } from 'vitest';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { Registry } from '../src/runtime/registry.ts';
import { Cells } from '../src/ui/terminal/cells.ts';
import { Surface } from '../src/ui/terminal/surface.ts';
import { memoryStore, openArcade, openGame } from './support/arcade.ts';
import { fuzzRandom, scaled } from './support/mutate.ts';
import { pattern, words } from './support/words.ts';

const GAMES = await Promise.all(BUILT_IN_GAMES.manifests.map(({ rules }) => rules()));
const MODES = GAMES.flatMap(({ id, options }) => options.modes.map(({ value }) => [id, value]));
const KEYS = [
  ...'abcdefghijklmnoprstuvwxyzMTB0123456789?:+-=[],.雷',
  ...'up down left right enter space escape backspace tab home end page-down wheel-up'.split(' '),
  ...Array(6).fill(['down', 'enter']).flat(),
];

function randomLook(random) {
  const roomy = random.chance(0.8);
  return {
    width: roomy ? random.between(80, 170) : random.between(1, 80),
    height: roomy ? random.between(24, 55) : random.between(1, 24),
    colours: random.pick(['none', 'basic', 'true']),
    ascii: random.chance(0.3),
  };
}

async function mash(opened, random, steps) {
  let look = {};
  for (let step = 0; step < scaled(steps); step++) {
    const [x, y] = [random.below(look.width ?? 80), random.below(look.height ?? 24)];
    const roll = random.below(20);
    if (roll < 11) opened.press(random.pick(KEYS));
    else if (roll < 14) opened.click(x, y, random.pick(['left', 'left', 'middle', 'right']));
    else if (roll < 16) opened.mouse('move', x, y, random.pick(['left', undefined]));
    else if (roll < 17) opened.paste('T1\x1b[2J\n地'.repeat(random.below(40)));
    else if (roll < 18) look = randomLook(random);
    await opened.wait(roll < 18 ? 0 : random.below(1500));
    expect(opened.paint(look).glyphs.join('')).not.toMatch(/\p{Cc}|undefined|NaN/u);
  }
}

describe.each(MODES)('%s %s', (id, mode) => {
  test('survives random keys, clicks, pastes and window sizes', async () => {
    await mash(await openGame(id, { options: { mode } }), fuzzRandom(), 250);
  });
});

test('the menus survive random input', async () => {
  const random = fuzzRandom();
  for (const { id } of GAMES) {
    const opened = openArcade();
    await opened.shell.nav.go(`${id}/options`);
    await mash(opened, random, 200);
  }
});

test.each(GAMES)('the viewer and the records of $id survive random input', async ({ id }) => {
  const opened = openArcade();
  for (const page of ['bot', 'records']) {
    await opened.shell.nav.go(`${id}/${page}`);
    await mash(opened, fuzzRandom(), 60);
  }
});

test.each(GAMES)('the pause menu reaches every command of $id', async ({ id }) => {
  const { shell, press } = await openGame(id);
  const labels = shell.nav.running.presenter.commands().map(({ label }) => label);
  press('escape');
  await shell.nav
    .menu()
    .items.find(({ label }) => label === words('play.commands'))
    .run();
  expect(shell.nav.menu().items.map(({ label }) => label)).toEqual([
    ...labels,
    words('menu.close'),
  ]);
});

test('a pause, and a window that is too small, both stop the clock', async () => {
  const { shell, press, wait, text } = await openGame('appman');
  const elapsed = () => shell.nav.running.driver.elapsed();
  await wait(500);
  press('escape');
  await wait(5000);
  press('escape');
  expect(text({ width: 30, height: 10 })).toMatch(
    pattern('screen.tooSmall', { needed: /\d+×\d+/, size: '30×10' }),
  );
  await wait(5000);
  expect(elapsed()).toBe(500);
  text();
  await wait(100);
  expect(elapsed()).toBe(600);
});

test('painting, even twice and in a window that is too small, changes nothing', async () => {
  const opened = await openGame('appman');
  const { nav, screen, press, wait, driver, text } = opened;
  const paintOnly = (width, height) => {
    const cells = new Cells(width, height);
    screen.paint(new Surface(cells, { colours: 'true', ascii: false }));
    return cells.lines().join('\n');
  };
  expect(paintOnly(30, 10)).toMatch(pattern('screen.tooSmall'));
  await wait(500);
  expect(driver().elapsed()).toBe(500);

  for (const path of ['appman/help', 'bomb/options', '']) {
    await nav.go(path);
    press('end', 'up', 'up');
    const before = text({ width: 80, height: 16 });
    expect(paintOnly(50, 12)).toBe(paintOnly(50, 12));
    paintOnly(170, 55);
    expect(paintOnly(80, 16), path).toBe(before);
  }
});

test.each([6, 7, 30])('the home page holds %i games in 80×24', async (count) => {
  const [{ card, ...mines }] = BUILT_IN_GAMES.manifests;
  const titles = Array.from({ length: count }, (_, index) => `Game ${index + 1}.`);
  const manifests = titles.map((title, n) => ({
    ...mines,
    id: `g-${n}`,
    card: { ...card, title },
  }));
  const { go, nav, press, text, wait } = openArcade(memoryStore(), new Registry(manifests));
  await go('');
  for (const title of titles.slice(0, 12)) expect(text()).toContain(title);
  press(...Array(count - 1).fill('tab'));
  expect(text()).toContain(titles.at(-1));
  press('enter');
  await vi.waitUntil(() => wait().then(() => nav.path === `g-${count - 1}/menu`));
});
