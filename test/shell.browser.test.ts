import fs from 'node:fs';
import http from 'node:http';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { english } from '../src/engine/messages.ts';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { browserTest, DESKTOP, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { checksumsOfEveryGame } from './support/checksums.ts';
import { run } from './support/cli.ts';
import { startServer } from './support/server.ts';
import { pattern, words } from './support/words.ts';

const button = (page, name) => page.getByRole('button', { name }).first();
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();

async function goTo(page, route) {
  await page.goto(`${page.url().split('#')[0]}#/${route}`);
  await page.reload();
  await page.locator('h1').first().waitFor();
}

for (const [name, device] of Object.entries({
  'a dark desktop': { ...DESKTOP, colorScheme: 'dark' },
  'a light phone': PHONE,
})) {
  browserTest(`every menu is accessible and fits on ${name}`, async () => {
    const page = await openPage('', device);
    const gamePages = BUILT_IN_GAMES.manifests.flatMap(({ id }) => [`${id}/options`, `${id}/help`]);
    for (const route of ['', 'settings', 'mines/menu', ...gamePages]) {
      await goTo(page, route);
      await expectAccessible(page);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect(width, route).toBeLessThanOrEqual(device.viewport.width);
    }
  });
}

browserTest(
  'the keyboard reaches a game, the address reproduces it, and Back leaves it',
  async () => {
    const page = await openPage('');
    await page.keyboard.press('Enter');
    await page.getByLabel(words('mines.option.size')).selectOption('expert');
    await button(page, words('menu.start')).press('Enter');
    await page.waitForURL(/#\/mines\?mode=classic&size=expert&seed=\w+$/);
    await page.keyboard.press('Escape');
    await heading(page, words('play.paused'));
    await expectAccessible(page);
    await page.goBack();
    await button(page, words('game.instructions')).waitFor();
    await page.reload();
    expect(await page.getByLabel(words('mines.option.size')).inputValue()).toBe('expert');
    await page.goBack();
    await heading(page, 'Tickcade');
  },
);

browserTest('a bad address gets a message, as text', async () => {
  const page = await openPage('bomb?mode=<b>nope');
  await expect
    .poll(() => page.getByRole('alert').innerText())
    .toMatch(pattern('name.unknown', { typed: '"<b>nope"' }));
  const other = await openPage('chess');
  await expect
    .poll(() => other.getByRole('alert').innerText())
    .toMatch(pattern('outside.notAdded', { id: '"chess"' }));
});

browserTest('a hidden tab pauses the game', async () => {
  const page = await openPage('appman');
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await heading(page, words('play.paused'));
});

browserTest('sound is off until asked for, and then the menu tune loops', async () => {
  const page = await openPage('');
  await page.evaluate(() => {
    window.sources = [];
    AudioBufferSourceNode.prototype.start = function start() {
      window.sources.push(this);
    };
  });
  await button(page, words('menu.soundOff')).click();
  await page.waitForFunction(
    () => window.sources[0]?.loop && window.sources[0].buffer.duration > 5,
  );
});

browserTest('the site runs from a sub-folder, and reloads offline', async () => {
  const types = { js: 'text/javascript', css: 'text/css', html: 'text/html' };
  const server = http.createServer(({ url }, response) => {
    const name = /^\/class\/7b\/([^?]*)/.exec(url)?.[1].replace(/^$/, 'index.html');
    if (!name) return response.writeHead(404).end();
    response.setHeader('Content-Type', types[name.split('.').at(-1)] ?? 'application/octet-stream');
    response.end(fs.readFileSync(`dist/web/${name}`));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${server.address().port}/class/7b/`;
  const page = await openPage(url, { ...DESKTOP, serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  server.close();
  server.closeAllConnections();
  for (const { id, card } of BUILT_IN_GAMES.manifests) {
    await goTo(page, id);
    await heading(page, english(card.title));
    await page.locator('.board > *').first().waitFor({ state: 'attached' });
  }
});

browserTest('one seed gives the same game in Node and in Chromium', async () => {
  const entryPoints = ['test/support/checksums.ts'];
  const external = ['./presenter/*', './terminal/*', './web/*', './cli/*'];
  const bundle = await build({
    entryPoints,
    bundle: true,
    write: false,
    globalName: 'probe',
    external,
  });
  const page = await openPage('');
  const inBrowser = await page.evaluate(
    `${bundle.outputFiles[0].text}; probe.checksumsOfEveryGame()`,
  );
  expect(Object.keys(inBrowser).length).toBeGreaterThanOrEqual(BUILT_IN_GAMES.manifests.length);
  expect(inBrowser).toEqual(await checksumsOfEveryGame());
});

test('serve sends a policy, serves only its assets, and explains a port in use', async () => {
  const { url, stop } = await startServer();
  onTestFinished(() => stop());
  const { port } = new URL(url);
  const statusOf = (path) =>
    new Promise((resolve) =>
      http.get({ host: '127.0.0.1', port, path }, (r) => resolve(r.resume().statusCode)),
    );
  expect((await fetch(url)).headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(await statusOf('/health')).toBe(200);
  for (const path of ['/../cli.js', '/%2e%2e/cli.js', '/assets', '/%']) {
    expect(await statusOf(path), path).toBe(404);
  }
  expect(run(['serve', '--port', port, '--quiz-port', '0'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(pattern('serve.portInUse', { port })),
  });
});

browserTest('a page opens at its top, however far the last was scrolled', async () => {
  const page = await openPage('', { viewport: { width: 360, height: 300 } });
  await page.getByRole('button', { name: words('menu.settings') }).click();
  await page.getByRole('heading', { name: words('menu.settings') }).waitFor();
  const { scrollY, spare } = await page.evaluate(() => ({
    scrollY: window.scrollY,
    spare: document.documentElement.scrollHeight - window.innerHeight,
  }));
  expect(spare).toBeGreaterThan(0);
  expect(scrollY).toBe(0);
});
