import { expect } from 'vitest';
import { browserTest, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { run, scratchFile } from './support/cli.ts';
import { pattern, words } from './support/words.ts';

const button = (page, name) => page.getByRole('button', { name }).first();
const saysThat = (page, text) => page.getByRole('status').filter({ hasText: text }).first();

browserTest('a reload, or closing the tab, loses nothing', async () => {
  const page = await openPage('mines?size=expert');
  await page.keyboard.press('Space');
  const progress = await saysThat(page, pattern('mines.play.toGo')).innerText();
  // The promise is that two seconds are enough.
  await page.waitForTimeout(2000);
  await page.reload();
  await saysThat(page, progress).waitFor();
  const [home] = page.url().split('#');
  const tab = await page.context().newPage();
  await page.close();
  await tab.goto(home);
  await button(tab, words('menu.continue', { game: words('mines.title') })).click();
  await saysThat(tab, progress).waitFor();
});

browserTest('a game from the browser is in Records, and verifies in a terminal', async () => {
  const page = await openPage('mines?width=2&height=2&mines=3&first-click=safe');
  await page.keyboard.press('Space');
  await button(page, words('play.mainMenu')).click();
  await button(page, words('menu.records')).click();
  await button(page, pattern('records.category', { game: words('mines.title') })).click();
  await expectAccessible(page);
  await button(page, words('records.best')).click();
  await button(page, words('menu.menu')).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, words('replay.save')).click(),
  ]);
  expect(run(['replay', await download.path(), '--verify']).stdout).toContain(
    'holds: mines, 1 action, won',
  );
});

browserTest('a reload keeps an untouched game honest, and then its results', async () => {
  const page = await openPage('mines?width=2&height=2&mines=3&first-click=safe');
  await page.waitForURL(/seed=/);
  await page.reload();
  await page.locator('.play').waitFor();
  await page.keyboard.press('Space');
  await page.getByText(words('results.newBest')).waitFor();
  await page.reload();
  await page.getByText(words('results.newBest')).waitFor();
});

browserTest('a marked game says so, and a pause hides its board', async () => {
  const page = await openPage('maze?mode=race&seed=mine', PHONE);
  await page.getByText(words('records.mark.chosenSeed')).waitFor();
  await expectAccessible(page);
  await button(page, words('menu.menu')).tap();
  await button(page, words('play.resume')).waitFor();
  expect(await page.locator('.board').evaluate((board) => getComputedStyle(board).opacity)).toBe(
    '0',
  );
});

browserTest('a replay from a terminal opens on a phone, scrubs, and is taken over', async () => {
  const page = await openPage('records', PHONE);
  await page.locator('input[type=file]').setInputFiles(scratchFile('notes.txt', 'milk'));
  await page
    .getByRole('alert')
    .filter({ hasText: words('error.at', { place: 'notes.txt', cause: words('replay.notOne') }) })
    .waitFor();
  await page.locator('input[type=file]').setInputFiles('test/golden/1/appman-classic.json');
  await button(page, words('replay.pause')).tap();
  await page.getByRole('slider').tap();
  await page
    .locator('.seek-bar')
    .filter({ hasText: /^(?!0:0)\d:\d\d\// })
    .waitFor();
  await expectAccessible(page);
  await button(page, words('replay.takeOver')).tap();
  await button(page, words('play.resume')).tap();
  await page.getByRole('slider').waitFor({ state: 'detached' });
});
