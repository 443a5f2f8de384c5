import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { Random } from '../../dist/library/index.js';
import { BINARY, scratchFolder } from '../measure.js';
import { isFree } from './contenders.js';

const SIDE = 512;

function corridors(file) {
  const flags = `--width ${SIDE / 2} --height ${SIDE / 2} --generator backtracker --format movingai --seed bench`;
  execFileSync(process.execPath, [BINARY, 'maze', 'generate', ...flags.split(' '), '--out', file]);
}

/** A maze with loops, widened and strewn with rocks: halls and doorways, as in a game's level. */
function halls(file) {
  const [pitch, wall] = [32, 4];
  const flags = `--width ${SIDE / pitch} --height ${SIDE / pitch} --loops 30 --format blocks --seed bench`;
  const plan = String(
    execFileSync(process.execPath, [BINARY, 'maze', 'generate', ...flags.split(' ')]),
  ).split('\n');
  const random = new Random('rocks');
  const planAt = (at) => 2 * Math.floor(at / pitch) + Number(at % pitch >= wall);
  const symbol = (x, y) => (plan[planAt(y)][planAt(x)] === '#' || random.chance(0.01) ? '@' : '.');
  const rows = Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) => symbol(x, y)).join(''),
  );
  fs.writeFileSync(file, `type octile\nheight ${SIDE}\nwidth ${SIDE}\nmap\n${rows.join('\n')}\n`);
}

export function generatedMaps() {
  return Object.entries({ halls, corridors }).map(([name, write]) => {
    const file = path.join(scratchFolder(), `${name}.map`);
    write(file);
    return file;
  });
}

/** Evenly spaced through the list, and then mixed, so that early and late ones are alike. */
export function sample(queries, count) {
  const taken = Math.min(count, queries.length);
  const spaced = Array.from(
    { length: taken },
    (_, at) => queries[Math.floor((at * queries.length) / taken)],
  );
  return new Random('order').shuffled(spaced);
}

/** Those of the map's `.scen` file if it has one, or else random pairs of free cells. */
export function queriesOf(map, count) {
  if (fs.existsSync(`${map}.scen`)) {
    const lines = fs.readFileSync(`${map}.scen`, 'utf8').trim().split(/\r?\n/).slice(1);
    const ends = lines.map((line) => line.trim().split(/\s+/).slice(-5).map(Number));
    return ends.map((numbers) => [numbers.slice(0, 2), numbers.slice(2, 4)]);
  }
  const rows = fs.readFileSync(map, 'utf8').trimEnd().split(/\r?\n/).slice(4);
  const random = new Random('queries');
  const freeCell = () => {
    const cell = [random.below(rows[0].length), random.below(rows.length)];
    return isFree(rows, ...cell) ? cell : freeCell();
  };
  return Array.from({ length: count }, () => [freeCell(), freeCell()]);
}
