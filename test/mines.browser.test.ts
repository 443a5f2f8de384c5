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

browserTest(
  'on a phone, expert is pinched, panned and shown whole, which opens nothing',
  async () => {
    const page = await openPage('mines?size=expert&seed=a', PHONE);
    const touch = await page.context().newCDPSession(page);
    const send = (type, ...xs) =>
      touch.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: xs.map((x, id) => ({ x, y: 300, id })),
      });
    const drag = async (from, to) => {
      await send('touchStart', ...from);
      await send('touchMove', ...to);
      await send('touchEnd');
    };
    const grid = () => page.getByRole('grid').boundingBox();
    const cellWidth = () => expect.poll(async () => Math.round((await grid()).width / 30));
    await cellWidth().toBe(36);
    const { x } = await grid();
    await drag([100], [200]);
    await expect.poll(async () => Math.round((await grid()).x - x)).toBe(100);
    await drag([130, 230], [105, 255]);
    await cellWidth().toBe(54);
    await drag([130, 230], [130, 230]);
    const overview = page.getByRole('img', { name: words('mines.board.overview') });
    await overview.tap({ position: { x: 2, y: 20 } });
    await expect.poll(async () => (await grid()).x).toBeGreaterThan(0);

    await page.getByRole('button', { name: words('mines.board.fitAll') }).tap();
    await cellWidth().toBe(12);
    await expectAccessible(page);
    const far = { x: 27, y: 8 };
    await cellAt(page, far).tap();
    await cellWidth().toBe(36);
    const covered = page.getByRole('gridcell', { name: words('mines.cell.covered') });
    expect(await covered.count()).toBe(480);
    // A tap straight after the one that zoomed counts as a slip.
    await page.waitForTimeout(400);
    await cellAt(page, far).tap();
    await cellAt(page, far, '0').waitFor();
  },
);
