import { expect } from 'vitest';
import { catalogueOf } from '../scripts/languages.js';
import { browserTest, DESKTOP, openPage, PHONE } from './support/browser.ts';
import { startServer } from './support/server.ts';
import { pattern, words } from './support/words.ts';

const [PT, FR] = ['pt-BR', 'fr'].map(catalogueOf);
const speaks = (page, tag) => page.locator(`html[lang="${tag}"]`).waitFor();

browserTest('the join page switches language, and keeps what was typed', async () => {
  const page = await openPage('join', { ...PHONE, locale: 'pt-PT' });
  await speaks(page, 'pt-BR');
  await page.getByLabel(PT['room.codeField']).fill('234567');
  await page.getByLabel(PT['room.name']).fill('Zoé');
  await page.getByLabel(PT['language.label']).selectOption('fr');
  await speaks(page, 'fr');
  expect(await page.getByLabel(FR['room.codeField']).inputValue()).toBe('234567');
  expect(await page.getByLabel(FR['room.name']).inputValue()).toBe('Zoé');
});

browserTest('only the chosen language is kept offline, from the first visit', async () => {
  const server = await startServer();
  const device = { ...DESKTOP, locale: 'fr-CA', serviceWorkers: 'allow' };
  const page = await openPage(server.url, device, /ERR_/);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.stop();
  await page.reload();
  await page.getByRole('button', { name: FR['language.label'] }).click();
  await page.getByRole('button', { name: 'Português' }).click();
  await page.getByRole('alert').getByText('Português').waitFor();
  await speaks(page, 'fr');
  await page.getByRole('button', { name: 'English' }).click();
  await page.getByRole('button', { name: words('menu.settings') }).waitFor();
  await page.reload();
  await page.getByRole('button', { name: words('menu.settings') }).waitFor();

  await page.evaluate(() => localStorage.clear() ?? caches.delete('tickcade-downloads'));
  await page.reload();
  await page.getByText(pattern('language.notLoaded')).waitFor();
  await page.getByRole('button', { name: words('menu.settings') }).waitFor();
});

browserTest('a host who gives no name is called Host in their own language', async () => {
  const page = await openPage('quiz/host', { ...DESKTOP, locale: 'fr' });
  await page.getByRole('button', { name: FR['room.hostOnly'] }).click();
  expect(await page.locator('.roster b').textContent()).toBe(FR['room.host']);
});
