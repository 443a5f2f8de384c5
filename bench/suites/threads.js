import { spawnSync } from 'node:child_process';
import { BINARY, cpuMs, median, report, residentMb, scratchFolder, sleep } from '../measure.js';
import { startInPty } from '../pty.js';

const inline = (value) => ({ name: 'inline', value });

function arenaMs(args) {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [BINARY, 'arena', ...args, '--json'], {
    env: { ...process.env, TICKCADE_HOME: scratchFolder() },
  });
  if (status !== 0) throw new Error(String(stderr));
  return performance.now() - started;
}

async function share(pid, seconds) {
  const before = cpuMs(pid);
  await sleep(1000 * seconds);
  return (cpuMs(pid) - before) / (10 * seconds);
}

/** Bomb asks an actor on every tick. Paused, threads that spin while they wait would show. */
async function watchBomb(flags) {
  const { child, stop } = await startInPty([
    BINARY,
    'bomb',
    '--difficulty',
    'hard',
    '--no-guide',
    ...flags,
  ]);
  await sleep(2500);
  const playing = await share(child.pid, 5);
  child.write('\x1b');
  await sleep(500);
  const paused = await share(child.pid, 3);
  const memory = residentMb(child.pid);
  await stop();
  return { playing, paused, memory };
}

export default async function threads() {
  const [peer, ours] = [await watchBomb([]), await watchBomb(['--threads'])];
  report('Hard Bomb on threads, CPU', ours.playing, '% of a core', inline(peer.playing));
  report('Hard Bomb on threads, CPU in a pause', ours.paused, '% of a core');
  report('Hard Bomb on threads, memory', ours.memory, 'MB', inline(peer.memory));
  for (const game of ['bomb', 'appman']) {
    const time = (...flags) =>
      median([1, 2, 3].map(() => arenaMs([game, '--mode', 'classic', '--games', '20', ...flags])));
    report(`20 games of ${game} on threads`, time('--threads'), 'ms', inline(time()));
  }
}
