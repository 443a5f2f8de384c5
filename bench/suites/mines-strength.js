// `npm run bench -- mines-strength 400000` sets the number of games.
// See docs/reference/mines-strength.md.
import { execFileSync } from 'node:child_process';
import { BINARY, report, scratchFolder } from '../measure.js';
import { winsBoard } from '../mines/play.js';

const SMALL_MASKS = ['hex', 'cross', 'diamond', 'knight', 'corner'];
/** These take much longer a game. */
const LARGE_MASKS = ['ring', 'hash', 'offset', 'wide'];

function reportRate(what, wins, games) {
  const rate = wins / games;
  const margin = 196 * Math.sqrt((rate * (1 - rate)) / games);
  report(`${what}, ${wins} of ${games}`, 100 * rate, `± ${margin.toFixed(2)}% won`);
}

function arenaRate(what, games, options) {
  const args = ['arena', 'mines', '--size', 'expert', '--seed', 'strength', '--games', games];
  const output = execFileSync(process.execPath, [BINARY, ...args, ...options, '--json'], {
    env: { ...process.env, TICKCADE_HOME: scratchFolder() },
    maxBuffer: 2 ** 30,
  });
  reportRate(what, JSON.parse(output).wins, games);
}

export default function benchStrength([games = 5000]) {
  let wins = 0;
  for (let game = 0; game < games; game++) wins += winsBoard(`record ${game}`);
  reportRate('Safe corner', wins, games);
  arenaRate('Opening at 3,3', Math.ceil(games / 40), ['--first-click', 'opening']);
  for (const mask of [...SMALL_MASKS, ...LARGE_MASKS]) {
    const count = LARGE_MASKS.includes(mask) ? 300 : 1000;
    arenaRate(`Safe corner, ${mask} mask`, count, ['--first-click', 'safe', '--mask', mask]);
  }
}
