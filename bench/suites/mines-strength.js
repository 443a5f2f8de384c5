// `npm run bench -- mines-strength 100000` sets the number of games. See docs/mines-strength.md.
import { execFileSync } from 'node:child_process';
import { BINARY, report, scratchFolder } from '../measure.js';

const MASKS = 'square hex cross diamond knight ring wide hash offset corner'.split(' ');
const GAMES_PER_MASK = 300;

function winRate(what, games, options) {
  const args = ['arena', 'mines', '--size', 'expert', '--seed', 'strength', '--games', games];
  const output = execFileSync(process.execPath, [BINARY, ...args, ...options, '--json'], {
    env: { ...process.env, TICKCADE_HOME: scratchFolder() },
    maxBuffer: 2 ** 30,
  });
  const rate = JSON.parse(output).wins / games;
  const margin = 196 * Math.sqrt((rate * (1 - rate)) / games);
  report(`${what}, ${games} games`, 100 * rate, `± ${margin.toFixed(1)}% won`);
}

export default function benchStrength([games = 5000]) {
  winRate('Safe corner', games, ['--first-click', 'safe']);
  winRate('Opening at 3,3', games, ['--first-click', 'opening']);
  for (const mask of MASKS) {
    winRate(`Safe corner, ${mask} mask`, GAMES_PER_MASK, ['--first-click', 'safe', '--mask', mask]);
  }
}
