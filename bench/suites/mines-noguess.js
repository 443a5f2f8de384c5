import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { generate } from '../../dist/library/mines.js';
import { report } from '../measure.js';

/** From Debian's sgt-puzzles. */
const PEER = '/usr/games/sgt-mines';
const BOARDS = 200;
const GRADED_BOARDS = 40;

function msEach(work, boards = BOARDS) {
  const started = performance.now();
  work();
  return (performance.now() - started) / boards;
}

function peerAt(mines) {
  if (!fs.existsSync(PEER)) return undefined;
  const value = msEach(() => {
    const { status } = spawnSync(PEER, ['--generate', `${BOARDS}`, `30x16n${mines}#1`]);
    if (status !== 0) throw new Error(`${PEER} ended with status ${status}.`);
  });
  return { name: 'sgt-mines', value };
}

function expertMs(grade) {
  return msEach(() => {
    for (let seed = 0; seed < GRADED_BOARDS; seed++) {
      generate({ width: 30, height: 16, mines: 99, seed: `${seed}`, noGuess: true, grade });
    }
  }, GRADED_BOARDS);
}

/** The peer has no grades, so each is set beside our own board of any grade. */
function grades() {
  const ungraded = { name: 'any grade', value: expertMs() };
  for (const grade of ['single', 'pair', 'group', 'count']) {
    report(`Expert of grade ${grade}`, expertMs(grade), 'ms', ungraded);
  }
}

/** There is no warm-up, so the first figure includes compiling. */
export default function minesNoGuess() {
  for (const mines of [99, 130, 170]) {
    const ours = msEach(() => {
      for (let seed = 0; seed < BOARDS; seed++) {
        generate({ width: 30, height: 16, mines, seed: `${seed}`, noGuess: true });
      }
    });
    report(`No-guess 30×16 with ${mines} mines`, ours, 'ms', peerAt(mines));
  }
  grades();
}
