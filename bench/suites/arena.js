import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { BINARY, median, report, residentMb, scratchFolder } from '../measure.js';

const APPMAN = ['appman', '--mode', 'classic'];
const ROUNDS = 5;
const APPMAN_TICKS_PER_SECOND = 60;

/** Times the whole command, start-up included. */
async function arena(game, games, workers, more = []) {
  const args = [...game, '--games', games, '--workers', workers, '--seed', 'bench', '--json'];
  const env = { ...process.env, TICKCADE_HOME: scratchFolder() };
  const started = performance.now();
  const child = spawn(process.execPath, [BINARY, 'arena', ...args, ...more], {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  let peakMb = 0;
  const sampler = setInterval(() => {
    try {
      peakMb = Math.max(peakMb, residentMb(child.pid));
    } catch {
      // It has just exited.
    }
  }, 100);
  const [status] = await once(child, 'exit');
  clearInterval(sampler);
  if (status !== 0) throw new Error(`tickcade arena ${args.join(' ')} exited with ${status}`);
  return { seconds: (performance.now() - started) / 1000, peakMb };
}

async function againstRealTime(mode, games) {
  const folder = scratchFolder();
  const { seconds } = await arena(['appman', '--mode', mode], games, 1, ['--save', folder]);
  const ticks = fs
    .readdirSync(folder)
    .map((name) => JSON.parse(fs.readFileSync(path.join(folder, name), 'utf8')).ticks)
    .reduce((sum, count) => sum + count);
  const played = ticks / APPMAN_TICKS_PER_SECOND;
  report(`App-Man ${mode}, lookahead bot, one worker`, played / seconds, '× real time');
}

async function twoWorkers(name, game, games) {
  const rates = { one: [], two: [], apart: [] };
  for (let round = 0; round < ROUNDS; round++) {
    rates.one.push(games / (await arena(game, games, 1)).seconds);
    rates.two.push(games / (await arena(game, games, 2)).seconds);
    // Two commands that share nothing show what the machine's second core is worth.
    const halves = await Promise.all([1, 2].map(() => arena(game, games / 2, 1)));
    rates.apart.push(games / Math.max(...halves.map(({ seconds }) => seconds)));
  }
  const peer = { name: 'one worker', value: median(rates.one) };
  report(`${name}, two workers`, median(rates.two), 'games/s', peer);
  report(`${name}, two commands at once`, median(rates.apart), 'games/s', peer);
}

export default async function benchArena() {
  await againstRealTime('classic', 200);
  await againstRealTime('arcade', 100);
  await twoWorkers('App-Man', APPMAN, 400);
  const few = await arena(['mines'], 10_000, 2);
  const many = await arena(['mines'], 100_000, 2);
  report('100,000 Mines games, two workers', 100_000 / many.seconds, 'games/s');
  const peer = { name: '10,000 games', value: few.peakMb };
  report('100,000 Mines games, peak memory', many.peakMb, 'MB', peer);
}
