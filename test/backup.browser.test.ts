import fs from 'node:fs';
import { expect } from 'vitest';
import { readBank } from '../src/games/quiz/library.ts';
import { FIRST_BACKUP } from './support/backup.ts';
import { browserTest, expectAccessible, openPage, PLAIN_HOST } from './support/browser.ts';
import { download, press } from './support/classroom.ts';
import { run, scratchFile } from './support/cli.ts';
import { pattern, words } from './support/words.ts';

const COUNTS = words('backup.counts', { banks: 1, classes: 1, reports: 2 });
const RESTORED = words('backup.restored', { counts: COUNTS });

const openBackups = (page) => page.getByRole('button', { name: words('backup.title') }).click();

/** It writes to each of the databases. */
async function restoreFirst(page) {
  await openBackups(page);
  await page.getByRole('button', { name: words('backup.save') }).waitFor();
  await page.locator('input[type=file]').setInputFiles(FIRST_BACKUP);
  await page.getByText(pattern('backup.holds', { counts: COUNTS })).waitFor();
  await press(page, words('backup.restore'));
  await page.getByText(RESTORED).waitFor();
}

browserTest('a backup goes from a browser on plain HTTP to a terminal', async () => {
  const page = await openPage('quiz/kept');
  await page.goto(page.url().replace(/\/\/[^:]+/, `//${PLAIN_HOST}`));
  await page.getByText(words('backup.warningText')).waitFor();
  await page.getByText(words('backup.never')).waitFor();
  expect(await page.evaluate(() => navigator.storage)).toBeUndefined();
  await restoreFirst(page);
  await page.getByRole('button', { name: 'Géographie' }).waitFor();

  await openBackups(page);
  const text = await download(page, new RegExp(words('backup.save')));
  await expectAccessible(page);
  const first = JSON.parse(fs.readFileSync(FIRST_BACKUP, 'utf8')).contents;
  expect({ ...JSON.parse(text).contents, made: first.made }).toEqual(first);
  expect(run(['restore', scratchFile('backup.json', text)]).stdout).toContain(RESTORED);
  await page.reload();
  await page.getByText(pattern('backup.last')).waitFor();
});

browserTest('persistent storage is asked for once, when something is first kept', async () => {
  const page = await openPage('settings');
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => window.asked++;
  });
  await page.reload();
  await page.getByText(words('backup.never')).waitFor();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await restoreFirst(page);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

browserTest('every database is opened again after the browser has closed it', async () => {
  const page = await openPage('settings');
  await restoreFirst(page);
  const browser = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await browser.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  await restoreFirst(page);
  await page.reload();
  await openBackups(page);
  await page.getByText(COUNTS).waitFor();
});

browserTest('the workbook template that a browser writes is a bank', async () => {
  const page = await openPage('quiz/menu');
  await press(page, words('menu.options'));
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    press(page, words('quiz.template.workbook')),
  ]);
  expect(file.suggestedFilename()).toBe('quiz-template.xlsx');
  expect((await readBank(fs.readFileSync(await file.path()))).questions).toHaveLength(8);
});
