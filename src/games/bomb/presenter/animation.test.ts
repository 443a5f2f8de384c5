import { expect, test } from 'vitest';
import { inOrder, pattern, words } from '../../../../test/support/words.ts';
import { answerTo } from '../modules/index.ts';
import { openBomb } from './presenter.fixture.ts';
import { ALARM, EFFECTS } from './sounds.ts';

const ONE_QUICK_MODULE = { modulesAtStart: 1, modulesToWin: 1, workMin: 1, workMax: 1 };

const banner = (id, gap) => [...words(`bomb.banner.${id}`)].join(gap);

async function open(options) {
  const game = await openBomb({ mode: 'custom', ...ONE_QUICK_MODULE, ...options });
  game.setPreferences({ effects: true });
  return game;
}

test('an error is announced for a moment, and hides no module', async () => {
  const game = await open();
  game.press('x', 'enter');
  await game.wait(1300);
  expect(game.text()).toMatch(inOrder(banner('error', ' '), 'M1 '));
  expect(game.heard).toContain(EFFECTS.error);
  await game.wait(1500);
  expect(game.text()).not.toContain(banner('error', ' '));
});

test('the last seconds are counted, and the last three sound the alarm', async () => {
  const game = await open({ clock: 12 });
  expect(game.text()).not.toMatch(pattern('bomb.banner.countdown'));
  await game.wait(7500);
  expect(game.text()).toContain(words('bomb.banner.countdown', { seconds: 5 }));
  expect(game.heard).not.toContain(ALARM);
  await game.wait(4000);
  expect(game.heard.filter((tune) => tune === ALARM)).toHaveLength(3);
});

test.each([true, false])('with motion %s, the explosion is shown', async (motion) => {
  const game = await open({ clock: 1, motion });
  await game.wait(1300);
  const early = game.text();
  await game.wait(300);
  expect(early).toContain(banner('boom', '  '));
  expect(game.text() !== early).toBe(motion);
});

test('a module is defused by clicks on the keypad, to a banner', async () => {
  const game = await open();
  const { modules, rules, context } = game.view();
  for (const key of answerTo(modules[0].face, rules, context)) game.clickOn(`[${key}]`);
  game.press('enter');
  await game.wait(1400);
  expect(game.text()).toContain(banner('defused', '  '));
});

test('a banner leaves no part of the note beside the clock', async () => {
  const game = await openBomb({ mode: 'training' });
  const { modules, rules, context } = game.view();
  const clockRow = () => game.paint().lines()[1];
  game.send(answerTo(modules[0].face, rules, context));
  const oneDown = words('bomb.banner.oneDown');
  for (let step = 0; step < 50 && !clockRow().includes(oneDown); step++) await game.wait(100);
  expect(
    clockRow()
      .replace(/[^\p{L} ]/gu, '')
      .trim(),
  ).toBe(oneDown);
  await game.wait(1000);
  expect(clockRow()).toContain(words('bomb.clock.none'));
});
