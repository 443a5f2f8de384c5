// `npm run bench -- mines-speed GAMES PEER.mjs` adds a peer. See docs/reference/mines-strength.md.
import { pathToFileURL } from 'node:url';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { analyze } from '../../dist/library/mines.js';
import { percentile, report } from '../measure.js';

const EXPERT = { width: 30, height: 16, mines: 99 };
const LARGEST = { width: 200, height: 200, mines: 6000 };
const STEPS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));

/** A board with no mine in the top left corner, which is opened. */
class Field {
  constructor({ width, height, mines }, random) {
    Object.assign(this, { width, height, toGo: width * height - mines });
    this.clues = Array(width * height).fill(null);
    this.mined = new Set();
    while (this.mined.size < mines) this.mined.add(uniformInt(random, 1, width * height - 1));
    this.open(0);
  }

  around(cell) {
    return STEPS.map(([dx, dy]) => [(cell % this.width) + dx, Math.floor(cell / this.width) + dy])
      .filter(([x, y]) => x >= 0 && y >= 0 && x < this.width && y < this.height)
      .map(([x, y]) => y * this.width + x);
  }

  open(first) {
    if (this.mined.has(first)) return false;
    const queue = [first];
    for (const cell of queue) {
      if (this.clues[cell] !== null) continue;
      const around = this.around(cell);
      this.clues[cell] = around.filter((other) => this.mined.has(other)).length;
      this.toGo--;
      if (this.clues[cell] === 0) queue.push(...around);
    }
    return true;
  }
}

function newPlayer({ width, height, mines }) {
  return (clues) => {
    const { probabilities, best } = analyze({ width, height, mines, clues });
    const safe = [];
    for (let cell = 0; cell < clues.length; cell++) {
      if (clues[cell] === null && probabilities[cell] === 0) safe.push(cell);
    }
    return safe.length > 0 ? safe : [best];
  };
}

/** Only the player's own time counts. */
async function play(board, games, playerFor) {
  const random = xoroshiro128plus(1);
  const turns = [];
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const field = new Field(board, random);
    const player = playerFor(board);
    for (let alive = true; alive && field.toGo > 0; ) {
      const before = process.cpuUsage();
      const cells = await player(field.clues);
      const { user, system } = process.cpuUsage(before);
      turns.push((user + system) / 1000);
      alive = cells.every((cell) => field.open(cell));
    }
    if (field.toGo === 0) wins++;
  }
  const msPerGame = turns.reduce((sum, ms) => sum + ms) / games;
  return { turns, msPerGame, percentWon: (100 * wins) / games };
}

export default async function benchSpeed([games = 2000, peerFile]) {
  const ours = await play(EXPERT, games, newPlayer);
  const peer = peerFile && (await import(pathToFileURL(peerFile)));
  const theirs = peer && (await play(EXPERT, games, peer.newPlayer));
  const beside = (figure) => peer && { name: peer.name, value: theirs[figure] };
  report('Expert, CPU a game', ours.msPerGame, 'ms', beside('msPerGame'));
  report(`Expert, won of ${games}`, ours.percentWon, '%', beside('percentWon'));
  report('Expert, CPU an analysis, p99', percentile(ours.turns, 0.99), 'ms');
  report('Expert, CPU an analysis, p99.9', percentile(ours.turns, 0.999), 'ms');
  const { turns } = await play(LARGEST, 4, newPlayer);
  report('200×200, CPU an analysis, p99', percentile(turns, 0.99), 'ms');
}
