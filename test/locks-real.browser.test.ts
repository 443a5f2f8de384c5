// Which pages have shared memory, and what Locks runs in each. No test counts on a race showing.
import fs from 'node:fs';
import http from 'node:http';
import { expect } from 'vitest';
import { browserTest, DESKTOP, openPage, PLAIN_HOST } from './support/browser.ts';
import { pattern, words } from './support/words.ts';

const FIRST_LEVEL = '#/locks?mode=break&level=1&seed=a';

async function breakAndRun(page) {
  await page.locator('.locks').waitFor();
  for (const key of '22r') await page.keyboard.press(key);
}

async function expectRealThreads(page) {
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await breakAndRun(page);
  await page.getByText(words('locks.real.moral')).waitFor();
  await page.getByText(pattern('locks.real.paused')).waitFor();
  expect(workers).toHaveLength(2);
  await expect.poll(() => page.workers()).toEqual([]);
}

browserTest('on localhost each thread gets a worker, which ends with the runs', async () => {
  await expectRealThreads(await openPage(FIRST_LEVEL.slice(2)));
});

browserTest('on plain HTTP it says why random schedules stand in', async () => {
  const page = await openPage('');
  await page.goto(`http://${PLAIN_HOST}:${new URL(page.url()).port}/${FIRST_LEVEL}`);
  await breakAndRun(page);
  await page.getByText(words('locks.real.noMemory')).waitFor();
  await page.keyboard.press('Enter');
  await page.getByText(words('locks.real.runs', { runs: 5000 })).waitFor();
  await page.getByText(pattern('locks.real.common')).waitFor();
});

browserTest(
  'a static site that sends no headers has threads once stored, even offline',
  async () => {
    const types = { js: 'text/javascript', css: 'text/css', html: 'text/html' };
    const server = http.createServer(({ url }, response) => {
      const name = url.slice(1).split('?')[0] || 'index.html';
      response.setHeader(
        'Content-Type',
        types[name.split('.').at(-1)] ?? 'application/octet-stream',
      );
      response.end(fs.readFileSync(`dist/web/${name}`));
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const url = `http://127.0.0.1:${server.address().port}/${FIRST_LEVEL}`;
    const page = await openPage(url, { ...DESKTOP, serviceWorkers: 'allow' });
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    server.close();
    server.closeAllConnections();
    await page.reload();
    await expectRealThreads(page);
  },
);
