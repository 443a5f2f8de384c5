import { expect } from 'vitest';
import { layoutAfter } from '../src/games/mines/rules/board.fixture.ts';
import { browserTest, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { words } from './support/words.ts';

const FLAGGED = words('mines.cell.flag');
const MIDDLE = { x: 4, y: 4 };
const { mined, safe } = layoutAfter(MIDDLE, {}, 'a');

function cellAt(page, { x, y }, showing = '') {
  const label = words('mines.cell.label', { cell: `${x},${y}`, content: showing });
  return page.locator(`[aria-label^="${label}"]`);
}

browserTest('Mines is won by mouse, with a two-button chord', async () => {
  const page = await openPage('mines?seed=a');
  await cellAt(page, MIDDLE).click();
  await cellAt(page, { x: 5, y: 5 }, '1').hover();
  for (const button of ['left', 'right']) await page.mouse.down({ button });
  for (const button of ['left', 'right']) await page.mouse.up({ button });
  await cellAt(page, { x: 6, y: 4 }, FLAGGED).waitFor();
  await page.keyboard.type('vv');
  await page.getByRole('region', { name: words('mines.equations.title') }).waitFor();
  await expectAccessible(page);
  await page.keyboard.press('v');
  for (const cell of safe) {
    if (await cellAt(page, cell, words('mines.cell.covered')).count())
      await cellAt(page, cell).click();
  }
  await page.getByRole('heading', { name: words('mines.result.cleared') }).waitFor();
});

browserTest('on a phone a hold or the toggle flags, and a tap can lose', async () => {
  const page = await openPage('mines?seed=a', PHONE);
  await cellAt(page, MIDDLE).tap();
  const box = await cellAt(page, mined[0]).boundingBox();
  expect(box.width).toBeGreaterThanOrEqual(36);

  const finger = await page.context().newCDPSession(page);
  const touchPoints = [{ x: box.x + 18, y: box.y + 18 }];
  await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await cellAt(page, mined[0], FLAGGED).waitFor();
  await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

  const toggle = page.getByRole('button', { name: words('mines.command.flagMode') });
  await toggle.tap();
  await cellAt(page, mined[1]).tap();
  await cellAt(page, mined[1], FLAGGED).waitFor();
  expect(await cellAt(page, mined[0], FLAGGED).count()).toBe(1);
  await expectAccessible(page);
  await toggle.tap();
  await cellAt(page, mined[2]).tap();
  await page.getByRole('heading', { name: words('mines.result.lost', { who: 'you' }) }).waitFor();
});

browserTest(
  'keys reach the corner of a 200×200 board, of which little is in the page',
  async () => {
    const page = await openPage('mines?width=200&height=200&mines=6000&mask=hex');
    await cellAt(page, { x: 100, y: 100 }).waitFor();
    for (let jump = 0; jump < 13; jump++) {
      await page.keyboard.press('End');
      await page.keyboard.press('PageDown');
    }
    await page.keyboard.press('Space');
    await cellAt(page, { x: 199, y: 199 }, '0').waitFor();
    expect(await page.getByRole('gridcell').count()).toBeLessThan(2500);
  },
);
