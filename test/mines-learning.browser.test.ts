import { expect } from 'vitest';
import { browserTest, expectAccessible, openPage, PHONE } from './support/browser.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const cell = (page, name) => page.getByRole('gridcell', { name }).first();
const said = (page, text) => page.getByRole('status').filter({ hasText: text }).waitFor();

browserTest('on a phone: a hint, the odds, a loss and its review', async () => {
  const page = await openPage('mines?no-guess=on&seed=a', PHONE);
  await cell(page, '4,4: covered').tap();
  await said(page, 'no need to guess');
  await button(page, 'Hint').tap();
  await cell(page, /, marked$/).waitFor();
  await expectAccessible(page);
  await button(page, 'Odds').tap();
  await cell(page, /per cent risk \d+/).waitFor();
  await expectAccessible(page);
  await cell(page, /proved mine/).tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Review' }).tap();
  await said(page, /Needless guess at \d,\d \(100% risk, a mine\)/);
  await cell(page, /proved safe/).waitFor();
});

browserTest('a mask is drawn by touch from the title page, played and remembered', async () => {
  const page = await openPage('mines/menu', PHONE);
  await button(page, 'Draw a mask').tap();
  for (const corner of ['2,2', '4,2', '2,4', '4,4']) await cell(page, `${corner}: counted`).tap();
  await said(page, '.o./oxo/.o.');
  await expectAccessible(page);
  await button(page, 'Play').tap();
  await page.getByRole('grid', { name: '9×9 cross' }).waitFor();
  await page.evaluate(() => {
    location.hash = '#/mines/menu';
  });
  expect(await page.getByLabel('Mask', { exact: true }).inputValue()).toBe('cross');
});

browserTest('a position is pasted into its box, and explained', async () => {
  const page = await openPage('mines/menu');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Analyse a position').click();
  await page.evaluate(() => navigator.clipboard.writeText('4x1x1\r\nh1hh'));
  await page.getByRole('textbox', { name: 'Paste a position here' }).press('ControlOrMeta+v');
  await cell(page, '0,0: per cent risk 50').waitFor();
  await button(page, 'Hint').click();
  await said(page, 'No way to fit 1 more mine');
  await expectAccessible(page);
});

browserTest('a board file is chosen in the options, and played', async () => {
  const page = await openPage('mines/options');
  const buffer = Buffer.from([4, 2, 0, 1, 3, 0]);
  await page.locator('#field-file').setInputFiles({ name: 'b.mbf', mimeType: '', buffer });
  await page.getByText('b.mbf').waitFor();
  await button(page, 'Start').click();
  await said(page, 'the first may be a mine');
  await cell(page, '0,0: covered').click();
  await cell(page, '2,0: 1').waitFor();
});
