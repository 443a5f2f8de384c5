// `npm run bench -- training [FOLDER]`, where FOLDER holds Berkeley's pacman.py for Python 3.
// PYTHON names a Python that has Gymnasium.
import { execFileSync, spawnSync } from 'node:child_process';
import { BINARY, median, report } from '../measure.js';

const PYTHON = process.env.PYTHON ?? 'python3';
const OURS = { alone: 'App-Man alone', together: 'App-Man, 64 environments' };
const CLOCKS = { wall: 'by the wall clock', cpu: 'by CPU time' };

export default function benchTraining(args) {
  if (spawnSync(PYTHON, ['-c', 'import gymnasium']).status !== 0) {
    console.log('Skipped: set PYTHON to a Python that has Gymnasium.');
    return;
  }
  const command = `"${process.execPath}" "${BINARY}"`;
  const env = { ...process.env, PYTHONPATH: 'python', TICKCADE_COMMAND: command };
  const rounds = JSON.parse(execFileSync(PYTHON, ['bench/training.py', ...args], { env }));
  for (const [clock, how] of Object.entries(CLOCKS)) {
    const rate = (name) => median(rounds.map((round) => round[name][clock]));
    const peer = rounds[0].berkeley && { name: 'Berkeley', value: rate('berkeley') };
    for (const [name, what] of Object.entries(OURS)) {
      report(`${what}, ${how}`, rate(name), 'steps/s', peer);
    }
  }
}
