// `npm run bench -- mines-strength 100000` sets the number of games.
// See docs/reference/mines-strength.md.
import { execFileSync } from 'node:child_process';
import { BINARY, report, scratchFolder } from '../measure.js';

const SMALL_MASKS = ['hex', 'cross', 'diamond', 'knight', 'corner'];
/** These take much longer a game. */
const LARGE_MASKS = ['ring', 'hash', 'offset', 'wide'];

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
  winRate('Opening at 3,3', Math.ceil(games / 5), ['--first-click', 'opening']);
  for (const mask of [...SMALL_MASKS, ...LARGE_MASKS]) {
    const count = LARGE_MASKS.includes(mask) ? 300 : 1000;
    winRate(`Safe corner, ${mask} mask`, count, ['--first-click', 'safe', '--mask', mask]);
  }
}
