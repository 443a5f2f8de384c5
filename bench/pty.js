import pty from '@lydell/node-pty';
import { scratchFolder } from './measure.js';

// Node reads these certificates at every start, which would flatter our ratio to bare Node.
delete process.env.NODE_EXTRA_CA_CERTS;

/** Node in an 80×24 true-colour pty, with the time to its first drawn output. */
export async function startInPty(args, home = scratchFolder()) {
  const env = {
    ...process.env,
    LC_ALL: 'C.UTF-8',
    COLORTERM: 'truecolor',
    NO_COLOR: '',
    TICKCADE_HOME: home,
  };
  const started = performance.now();
  const child = pty.spawn(process.execPath, args, {
    name: 'xterm-256color',
    cols: 80,
    rows: 24,
    env,
  });
  const output = (accept = () => true) =>
    new Promise((resolve) => {
      const listener = child.onData((text) => {
        if (!accept(text)) return;
        listener.dispose();
        resolve();
      });
    });
  const stop = () =>
    new Promise((resolve) => {
      child.onExit(resolve);
      child.kill('SIGKILL');
    });
  // Every frame starts by homing the cursor.
  await output((text) => text.includes('\x1b[1;1H'));
  return { child, output, stop, firstFrameMs: performance.now() - started };
}

/** Times each set of arguments in turn, round after round, so that all meet the same noise. */
export async function firstFrames(launches, rounds = 61) {
  const times = launches.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, { args, home }] of launches.entries()) {
      const run = await startInPty(args, home);
      times[index].push(run.firstFrameMs);
      await run.stop();
    }
  }
  return times;
}
