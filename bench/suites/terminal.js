import { languageTags } from '../../scripts/languages.js';
import { BINARY, cpuMs, median, percentile, report, residentMb, sleep } from '../measure.js';
import { firstFrames, startInPty } from '../pty.js';

const BARE = ['bench/bare-terminal.js'];
const GAMES = ['mines', 'maze', 'appman', 'bomb', 'quiz', 'locks'];
const [UP, DOWN, RIGHT, LEFT] = ['\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D'];
const bare = (value) => ({ name: 'bare Node', value });

async function startUp() {
  const launches = [BARE, [BINARY], ...GAMES.map((game) => [BINARY, game])];
  const [peer, ...ours] = (await firstFrames(launches.map((args) => ({ args })))).map(median);
  for (const [index, name] of ['menu', ...GAMES].entries()) {
    report(`First frame, ${name}`, ours[index], 'ms', bare(peer));
  }
}

async function startUpTranslated() {
  const pages = languageTags().flatMap((tag) => [
    ['--lang', tag],
    ['--lang', tag, 'quiz'],
  ]);
  const launches = [BARE, ...pages.map((args) => [BINARY, ...args])];
  const [peer, ...ours] = (await firstFrames(launches.map((args) => ({ args })))).map(median);
  for (const [index, [, tag, page = 'menu']] of pages.entries()) {
    report(`First frame, ${page} in ${tag}`, ours[index], 'ms', bare(peer));
  }
}

async function keyToPaint(args, keys) {
  const run = await startInPty(args);
  await sleep(300);
  const times = [];
  for (let press = 0; press < 500; press++) {
    const started = performance.now();
    run.child.write(keys[press % keys.length]);
    await run.output();
    times.push(performance.now() - started);
    await sleep(5);
  }
  await run.stop();
  return percentile(times, 0.99);
}

/** Watches a running program, pressing `keys` in turn twice a second. */
async function watch(args, seconds, keys = ['']) {
  const { child, stop } = await startInPty(args);
  await sleep(2500);
  const frames = [];
  child.onData((text) => frames.push(Buffer.byteLength(text)));
  const before = cpuMs(child.pid);
  for (let press = 0; press < 2 * seconds; press++) {
    child.write(keys[press % keys.length]);
    await sleep(500);
  }
  const core = (cpuMs(child.pid) - before) / (10 * seconds);
  const memory = residentMb(child.pid);
  await stop();
  return { core, memory, bytes: frames.reduce((sum, bytes) => sum + bytes, 0) / frames.length };
}

export default async function terminal() {
  await startUp();
  await startUpTranslated();
  const peerKey = bare(await keyToPaint(BARE, [LEFT]));
  report('Key to paint at p99, menu', await keyToPaint([BINARY], [RIGHT, LEFT]), 'ms', peerKey);
  const expert = [BINARY, 'mines', '--size', 'expert'];
  report(
    'Key to paint at p99, expert Mines',
    await keyToPaint(expert, [RIGHT, LEFT]),
    'ms',
    peerKey,
  );

  const peerMemory = bare((await watch(BARE, 1)).memory);
  const menu = await watch([BINARY], 10);
  report('Idle menu, CPU', menu.core, '% of a core');
  report('Idle menu, memory', menu.memory, 'MB', peerMemory);
  for (const mode of ['classic', 'arcade']) {
    const args = [BINARY, 'appman', '--mode', mode, '--seed', 'bench'];
    const appman = await watch(args, 8, [LEFT, UP, RIGHT, DOWN]);
    report(`App-Man ${mode}, CPU`, appman.core, '% of a core');
    report(`App-Man ${mode}, mean frame`, appman.bytes, 'bytes');
    report(`App-Man ${mode}, memory`, appman.memory, 'MB', peerMemory);
  }
}
