// Makes the README's animation: bots' replays, scrubbed in the browser's viewer.
// It needs a build and Chromium.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { decode } from 'fast-png';
import gifenc from 'gifenc';
import { appman, bomb, locks, maze, mines, quiz, startMatch } from '../dist/library/index.js';
import { launchChromium } from '../test/support/chromium.js';

const OUTPUT = 'docs/images/replays.gif';
const [WIDTH, HEIGHT] = [900, 540];
const SCALE = 0.75;
const SEE_THROUGH = 255;

/** `count` places on the timeline, which runs from 0 to 1. */
function stretch(from, to, count) {
  return Array.from({ length: count }, (_, index) => from + ((to - from) * index) / (count - 1));
}

const CLIPS = [
  {
    game: appman,
    cap: 1200,
    frameMs: 80,
    places: [...stretch(0.55, 0.8, 44), ...stretch(0.8, 0.45, 12)],
  },
  { game: mines, options: { size: 'expert' }, frameMs: 160, places: stretch(0.02, 1, 18) },
  { game: maze, options: { mode: 'race' }, frameMs: 110, places: stretch(0.1, 1, 24) },
  { game: bomb, frameMs: 450, places: stretch(0.3, 0.7, 6) },
  { game: quiz, frameMs: 700, places: stretch(0.3, 0.7, 4) },
  { game: locks, frameMs: 600, places: stretch(0, 0.6, 6) },
];

async function replayOf({ game, options, cap }) {
  const match = await startMatch(game, { options, seed: 'readme' });
  await match.play({ cap });
  return { name: 'replay.json', mimeType: 'application/json', buffer: Buffer.from(match.replay()) };
}

function toRgba({ data, channels }) {
  const rgba = new Uint8Array(4 * WIDTH * HEIGHT).fill(255);
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    rgba.set(data.subarray(pixel * channels, pixel * channels + 3), 4 * pixel);
  }
  return rgba;
}

async function film(page, url, clip) {
  await page.goto(`${url}/#/records`);
  await page.locator('input[type=file]').setInputFiles(await replayOf(clip));
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.mouse.move(0, 0);
  const frames = [];
  for (const place of clip.places) {
    await page.getByLabel('Position').evaluate((slider, value) => {
      slider.value = value;
      slider.dispatchEvent(new Event('input'));
      return new Promise((resolve) => requestAnimationFrame(resolve));
    }, place);
    frames.push(toRgba(decode(await page.screenshot({ animations: 'disabled' }))));
  }
  return frames;
}

/** A clip has one palette, and each frame after its first holds only what changed. */
function addClip(gif, frames, delay) {
  const palette = gifenc.quantize(frames[frames.length >> 1], SEE_THROUGH);
  const images = frames.map((frame) => gifenc.applyPalette(frame, palette));
  while (palette.length <= SEE_THROUGH) palette.push([0, 0, 0]);
  const overlay = { transparent: true, transparentIndex: SEE_THROUGH, dispose: 1 };
  for (const [index, image] of images.entries()) {
    const before = images[index - 1];
    const changes = image.map((colour, at) => (colour === before?.[at] ? SEE_THROUGH : colour));
    gif.writeFrame(changes, WIDTH, HEIGHT, { palette, delay, ...overlay });
  }
}

const server = spawn(process.execPath, ['dist/cli.cjs', 'serve', '--port=0', '--quiz-port=0']);
process.on('exit', () => server.kill());
const [url] = /http:\S+:\d+/.exec(await once(server.stdout, 'data'));
const browser = await launchChromium();
const viewport = { width: WIDTH / SCALE, height: HEIGHT / SCALE };
const page = await browser.newPage({
  viewport,
  deviceScaleFactor: SCALE,
  colorScheme: 'dark',
  reducedMotion: 'reduce',
});
const gif = gifenc.GIFEncoder();
for (const clip of CLIPS) addClip(gif, await film(page, url, clip), clip.frameMs);
gif.finish();
fs.writeFileSync(OUTPUT, gif.bytes());
await browser.close();
server.kill();
