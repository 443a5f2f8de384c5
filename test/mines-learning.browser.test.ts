import { expect } from 'vitest';
import { browserTest, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { pattern, words } from './support/words.ts';

const button = (page, id) => page.getByRole('button', { name: words(id), exact: true });
const cell = (page, name) => page.getByRole('gridcell', { name }).first();
const cellAt = (page, at, content) => cell(page, words('mines.cell.label', { cell: at, content }));
const said = (page, text) => page.getByRole('status').filter({ hasText: text }).waitFor();

browserTest('on a phone: a hint, the odds, a loss and its review', async () => {
  const page = await openPage('mines?no-guess=on&seed=a', PHONE);
  await cellAt(page, '4,4', words('mines.cell.covered')).tap();
  await said(page, pattern('mines.play.toGoNoGuess'));
  await button(page, 'mines.command.hint').tap();
  await cell(page, pattern('mines.cell.marked')).waitFor();
  await expectAccessible(page);
  await button(page, 'mines.command.odds').tap();
  await cell(page, pattern('mines.cell.risk', { risk: /\d+/ })).waitFor();
  await expectAccessible(page);
  const label = await cell(page, words('mines.cell.provedMine')).getAttribute('aria-label');
  await button(page, 'mines.command.odds').tap();
  await cellAt(page, label.match(/\d,\d/)[0], words('mines.cell.covered')).tap();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: words('mines.command.review') })
    .tap();
  const risk = words('mines.review.risk', { percent: 100, hitMine: true });
  await said(page, pattern('mines.review.needless', { cell: /\d,\d/, risk }));
  await cell(page, words('mines.cell.provedSafe')).waitFor();
});

browserTest('a mask is drawn by touch from the title page, played and remembered', async () => {
  const page = await openPage('mines/menu', PHONE);
  await button(page, 'mines.command.drawMask').tap();
  for (const corner of ['2,2', '4,2', '2,4', '4,4']) {
    await cellAt(page, corner, words('mines.cell.neighbour')).tap();
  }
  await said(page, '.o./oxo/.o.');
  await expectAccessible(page);
  await button(page, 'mines.editor.play').tap();
  const mask = words('mines.board.mask', { name: 'cross' });
  const name = words('mines.board.name', { width: 9, height: 9, mask });
  await page.getByRole('grid', { name }).waitFor();
  await page.evaluate(() => {
    location.hash = '#/mines/menu';
  });
  expect(await page.getByLabel(words('mines.option.mask'), { exact: true }).inputValue()).toBe(
    'cross',
  );
});

browserTest('a position is pasted into its box, and explained', async () => {
  const page = await openPage('mines/menu');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'mines.command.analyse').click();
  await page.evaluate(() => navigator.clipboard.writeText('4x1x1\r\nh1hh'));
  await page
    .getByRole('textbox', { name: words('mines.analysis.pasteHere') })
    .press('ControlOrMeta+v');
  await cellAt(page, '0,0', words('mines.cell.risk', { risk: 50 })).waitFor();
  await button(page, 'mines.command.hint').click();
  await said(page, words('mines.hint.total', { left: 1 }));
  await expectAccessible(page);
});

browserTest('a board file is chosen in the options, and played', async () => {
  const page = await openPage('mines/options');
  const buffer = Buffer.from([4, 2, 0, 1, 3, 0]);
  await page.locator('#field-file').setInputFiles({ name: 'b.mbf', mimeType: '', buffer });
  await page.getByText('b.mbf').waitFor();
  await button(page, 'menu.start').click();
  await said(page, words('mines.play.openImported'));
  await cellAt(page, '0,0', words('mines.cell.covered')).click();
  await cellAt(page, '2,0', 1).waitFor();
});
