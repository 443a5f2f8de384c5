import { describe, expect, test } from 'vitest';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { openArcade, openGame } from './support/arcade.ts';
import { fuzzRandom, scaled } from './support/mutate.ts';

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
  test('fits 80×24, and is plain ASCII when asked', async () => {
    const { text } = await openGame(id, { options: { mode } });
    expect(text()).toContain('Esc Menu');
    expect(text({ ascii: true })).toMatch(/^[ -~\n]*$/);
  });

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
  await shell
    .menu()
    .items.find(({ label }) => label === 'Commands')
    .run();
  expect(shell.nav.menu().items.map(({ label }) => label)).toEqual([...labels, 'Close']);
});

test('a pause, and a window that is too small, both stop the clock', async () => {
  const { shell, press, wait, text } = await openGame('appman');
  const elapsed = () => shell.nav.running.driver.elapsed();
  await wait(500);
  press('escape');
  await wait(5000);
  press('escape');
  expect(text({ width: 30, height: 10 })).toMatch(/Needs \d+×\d+/);
  await wait(5000);
  expect(elapsed()).toBe(500);
  text();
  await wait(100);
  expect(elapsed()).toBe(600);
});
