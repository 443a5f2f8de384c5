import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../../test/support/chromium.js';
import { BINARY, report, sleep } from '../measure.js';

const SCENES = {
  mines: { query: 'size=expert', keys: ['Space'] },
  maze: { query: '', keys: ['Enter'] },
  appman: { query: '', keys: ['ArrowLeft'] },
  bomb: { query: 'difficulty=hard&guide=false', keys: ['p', 'Enter'] },
  quiz: { query: '', keys: [] },
};

/** Gzipped kilobytes of all that the page fetches while `go` runs. */
async function download(page, go) {
  const bodies = [];
  const collect = (response) => bodies.push(response.body());
  page.on('response', collect);
  await go();
  await sleep(1000);
  page.off('response', collect);
  return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

/** Script time, by Chromium's own count, for each animation frame that the page asks for. */
async function scriptPerFrame(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const sample = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    const seconds = metrics.find(({ name }) => name === 'ScriptDuration').value;
    return { ms: seconds * 1000, frames: await page.evaluate(() => window.framesRun) };
  };
  const before = await sample();
  await sleep(4000);
  const after = await sample();
  return (after.ms - before.ms) / (after.frames - before.frames);
}

function countFrames() {
  const request = window.requestAnimationFrame;
  let last = 0;
  window.framesRun = 0;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (time !== last) window.framesRun++;
      last = time;
      callback(time);
    });
}

export default async function web() {
  const server = spawn(process.execPath, [BINARY, 'serve', '--port', '0', '--quiz-port', '0']);
  const [url] = /http:\S+/.exec(await once(server.stdout, 'data'));
  const browser = await launchChromium();
  try {
    for (const [id, { query, keys }] of Object.entries(SCENES)) {
      const page = await browser.newPage({ serviceWorkers: 'block' });
      await page.addInitScript(countFrames);
      const menu = await download(page, () => page.goto(url));
      if (id === 'mines') report('Menu, gzipped', menu, 'kB');
      const game = await download(page, () => page.goto(`${url}/#/${id}?seed=bench&${query}`));
      report(`${id}, fetched on demand`, game, 'kB');
      for (const key of keys) await page.keyboard.press(key);
      report(`${id}, script a frame`, await scriptPerFrame(page), 'ms');
      await page.close();
    }
  } finally {
    await browser.close();
    server.kill();
  }
}
