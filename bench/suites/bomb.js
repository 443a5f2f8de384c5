// `npm run bench -- bomb 1000` sets the number of games. See docs/reference/bomb-modes.md.
import { execFileSync } from 'node:child_process';
import { BINARY, report, scratchFolder } from '../measure.js';

const MODES = ['classic', 'specialists', 'survival', 'coop'];
const DIFFICULTIES = ['easy', 'medium', 'hard'];
const CHALLENGES = [
  'bottleneck',
  'flawless',
  'blackout',
  'lone-hand',
  'avalanche',
  'codebreaker',
  'odd-couple',
  'long-haul',
  'pressure',
  'grand-tour',
];

function winRate(what, games, options) {
  const args = ['arena', 'bomb', '--bot', 'human', '--seed', 'published', '--games', games];
  const output = execFileSync(process.execPath, [BINARY, ...args, ...options, '--json'], {
    env: { ...process.env, TICKCADE_HOME: scratchFolder() },
    maxBuffer: 2 ** 30,
  });
  report(`${what}, ${games} games`, (100 * JSON.parse(output).wins) / games, '% won');
}

export default function benchBomb([games = 200]) {
  for (const mode of MODES) {
    for (const difficulty of DIFFICULTIES) {
      winRate(`${mode}, ${difficulty}`, games, ['--mode', mode, '--difficulty', difficulty]);
    }
  }
  for (const name of CHALLENGES) winRate(name, games, ['--mode', 'challenge', '--challenge', name]);
}
