import http from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { WebFiles } from '../src/apps/server/web-files.ts';
import { browserTest, expectAccessible, openPage, PHONE, PLAIN_HOST } from './support/browser.ts';
import { until } from './support/cli.ts';
import { answerUntilOver, linkOn, quizBank } from './support/room-screens.ts';
import { launch } from './support/terminal.ts';
import { pattern, words } from './support/words.ts';

const OPEN_CHOICES = '.quiz-choice[aria-disabled="false"]';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function joinByLink(link, name) {
  const page = await openPage(link.replace('127.0.0.1', PLAIN_HOST), PHONE);
  await page.getByLabel(words('room.name')).fill(name);
  await page.keyboard.press('Enter');
  await page.getByText(words('room.lobby.waiting')).waitFor();
  return page;
}

async function missUntilOver(page) {
  const wrong = page.locator(OPEN_CHOICES).filter({ hasText: 'Miss one' });
  while (!(await page.getByRole('dialog').count())) {
    await until(async () => (await wrong.count()) || page.getByRole('dialog').count());
    if (!(await wrong.count())) continue;
    await wrong.tap();
    await wrong.waitFor({ state: 'detached' });
  }
}

browserTest('a terminal and a phone finish a quiz, with a reload midway', async () => {
  const flags = ['--port', '0', '--name', 'Ana', '--pace', 'brisk', '--bank', quizBank()];
  const host = launch(['host', 'quiz', ...flags]);
  const page = await joinByLink(await linkOn(host), '<b>Bo</b>');
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.getByRole('img', { name: words('room.invite.qr') }).waitFor();
  await expectAccessible(page);
  await host.waitFor('<b>Bo</b>');
  host.press('enter');
  const hostPlays = answerUntilOver(host, words('room.rematch'));
  await page.locator(OPEN_CHOICES).first().waitFor();
  await page.reload();
  await page.getByText(words('quiz.duel.you', { name: '<b>Bo</b>' })).waitFor();
  await Promise.all([hostPlays, missUntilOver(page)]);
  const [headline] = await host.waitFor(pattern('quiz.wins', { name: /\S+/ }));
  const results = await page.getByRole('dialog').textContent();
  expect(results).toContain(headline);
  expect(results).not.toContain(words('replay.watch'));
  host.press('n');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
});

browserTest('a page hosts Mines, sees a cursor, and gets the replay', async () => {
  const page = await openPage('mines/menu');
  await press(page, words('game.together'));
  await page.getByLabel(words('room.name')).fill('Ana');
  await press(page, words('room.open'));
  const guest = launch(['join', await page.locator('code').textContent(), '--name', 'Bo']);
  await page.getByText('Bo', { exact: true }).waitFor();
  await press(page, words('menu.start'));
  await guest.waitFor('(Ana)');
  const marker = page.locator('.mines-other', { hasText: 'Bo' });
  const { x } = await marker.boundingBox();
  guest.press('left');
  await until(async () => (await marker.boundingBox()).x < x);

  while (!(await page.getByRole('dialog').count())) {
    await page
      .locator('.mines-covered')
      .first()
      .click({ timeout: 500 })
      .catch(() => {});
  }
  await guest.waitFor(words('replay.watch'));
  await press(page, words('replay.watch'));
  await page.getByRole('button', { name: words('replay.takeOver') }).waitFor();
  await page.keyboard.press('Escape');
  await press(page, words('room.back'));
  await page
    .getByRole('dialog')
    .getByRole('button', { name: words('room.toLobby') })
    .click();
  await guest.waitFor(words('room.lobby.waiting'));
});

browserTest('a static site says that rooms need a server', async () => {
  const webFiles = new WebFiles('dist/web');
  const site = http.createServer((request, response) => {
    // As hosts of single-page apps do, it answers an unknown path with the page.
    if (request.url === '/health') request.url = '/';
    webFiles.serve(request, response);
  });
  await new Promise((resolve) => site.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => site.close());
  const page = await openPage(`http://127.0.0.1:${site.address().port}/#/join`);
  await page.getByText(words('room.noServer')).waitFor();
});
