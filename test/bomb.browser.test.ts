import { expect } from 'vitest';
import { answersFor } from '../src/games/bomb/rules/game.fixture.ts';
import { browserTest, DESKTOP, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { words } from './support/words.ts';

/** The longest work on easy, at the speed of these games. */
const WORK_MS = 11_000 / 2;

const button = (page, name) => page.getByRole('button', { name }).first();
const card = (page, id, note, values) =>
  button(page, new RegExp(`^M${id} ${words(`bomb.module.${note}`, values)}`));
const line = (page) => page.locator('.bomb-line input');

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };

/** A game whose clock the test can wind forward. */
async function openGame(device, options) {
  const page = await openPage('', device);
  await page.clock.install();
  await page.goto(`${page.url().split('#')[0]}?game#/bomb?${options}&seed=journey&speed=2`);
  await card(page, 1, 'pending').waitFor();
  return page;
}

/** Presses the button, cuts the wire or keys in the password. */
async function work(page, answer) {
  const module = page.getByRole('region', { name: words('bomb.openModule') });
  for (const key of answer) {
    const names = [words('bomb.touch.press'), words('bomb.touch.cut', { position: key }), key];
    await button(module, new RegExp(`^(${names.join('|')})$`)).tap();
  }
}

async function send(page) {
  await button(page, words('bomb.line.send')).tap();
  await page.clock.runFor(WORK_MS);
}

browserTest('a first game is learnt and won on a small phone by touch alone', async () => {
  // Easy, with an hour on the clock, since the taps take real time.
  const page = await openGame(SMALL_PHONE, 'mode=custom&clock=3600');
  await work(page, 'pp');
  await button(page, words('bomb.line.erase')).tap();
  await page.getByText(words('bomb.tutorial.send')).waitFor();
  await send(page);
  await button(page, words('bomb.tutorial.start')).tap();
  for (const [index, answer] of answersFor('easy', 'journey').entries()) {
    await card(page, index + 1, 'pending').tap();
    if (index === 0) for (const name of [/^T2/, /^B1/]) await button(page, name).tap();
    await work(page, answer);
    if (index === 0) await expect.poll(() => line(page).inputValue()).toBe(`T2B1M1:${answer}`);
    await send(page);
  }
  await page.getByText(words('bomb.headline.defused')).first().waitFor();
});

browserTest('Ctrl-U clears the line, with the focus or without', async () => {
  const page = await openPage('bomb?guide=false&seed=a&speed=0.25');
  await card(page, 1, 'pending').waitFor();
  for (const place of [page.getByRole('timer'), line(page)]) {
    await place.click();
    await page.keyboard.type('M2:pp');
    await expect.poll(() => line(page).inputValue()).toBe('M2:pp');
    await page.keyboard.press('Control+u');
    await expect.poll(() => line(page).inputValue()).toBe('');
  }
});

browserTest('clicks and keys write one command, and an idle game is lost', async () => {
  const page = await openGame(DESKTOP, 'guide=false');
  await card(page, 2, 'pending').click();
  await page.keyboard.type('x');
  await page.keyboard.press('Enter');
  await page.clock.runFor(WORK_MS);
  await card(page, 2, 'failed', { mistakes: 1 }).waitFor();
  await page.clock.runFor(60_000);
  await page.getByText(words('bomb.headline.exploded')).first().waitFor();
});

for (const [name, device] of Object.entries({
  'a dark desktop': { ...DESKTOP, colorScheme: 'dark' },
  'a light phone': { ...SMALL_PHONE, colorScheme: 'light' },
  'a phone on its side': { ...PHONE, viewport: { width: 664, height: 360 } },
})) {
  browserTest(`a busy board is accessible on ${name}, and fits`, async () => {
    const page = await openPage('bomb?guide=false&seed=a&difficulty=hard&speed=0.25', device);
    await card(page, 1, 'pending').waitFor();
    await page.keyboard.type('T1B1:x\nT1:x\nT2B1:x\nT3M4:1');
    await page
      .getByText(words('bomb.assignment', { effect: 'start', tedax: 3, module: 4, bench: 2 }))
      .waitFor();
    await expectAccessible(page);
    const overflow = await page
      .locator('.bomb')
      .evaluate((board) => [
        board.scrollWidth - board.clientWidth,
        board.scrollHeight - board.clientHeight,
      ]);
    expect(overflow).toEqual([0, 0]);
    await page.getByText(words('bomb.wires.looks')).scrollIntoViewIfNeeded();
    for (const part of ['.bomb-device', '.bomb-command', '.bomb-open > :last-child']) {
      const { y, height } = await page.locator(part).boundingBox();
      expect(height).toBeGreaterThan(part === '.bomb-device' ? 130 : 20);
      expect(y + height).toBeLessThanOrEqual(device.viewport.height);
    }
  });
}
