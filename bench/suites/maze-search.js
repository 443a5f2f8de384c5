// `npm run bench -- maze-search [--full] [MAP...]`. Times are CPU time, a process at a time.
// The 8-way peers answer a sample of the queries and are scaled up, unless --full is given.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { generatedMaps, queriesOf, sample } from '../maze/maps.js';
import { BINARY, report } from '../measure.js';

const QUERIES = { eightWay: 1000, fourWay: 200, slowPeers: 50 };
const EIGHT_WAY_PEERS = ['pathfinding', 'ngraph.path A*', 'ngraph.path NBA*'];

function node(args, input) {
  const result = spawnSync(process.execPath, args, { input, encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (result.status !== 0) throw new Error(result.stderr);
  return result;
}

function contend(name, map, queries) {
  const { stdout } = node(['bench/maze/run-contender.js', name, map], JSON.stringify(queries));
  return { name, ...JSON.parse(stdout) };
}

function compare(ours, peer, count) {
  const beside = (what, unit, figure) =>
    report(`  ${ours.name}, ${what}`, figure(ours), unit, { name: peer.name, value: figure(peer) });
  beside(`set-up and ${count} queries`, 'ms', (run) => run.setupMs + count * run.queryMs);
  beside('a query once warm', 'ms', (run) => run.warmQueryMs);
  beside('peak memory', 'MB', (run) => run.peakMb);
  const gaps = peer.lengths.map((length, at) => length - ours.lengths[at]);
  const [longer, shorter] = [1, -1].map((sign) => gaps.filter((gap) => sign * gap > 1e-6).length);
  if (longer + shorter > 0) {
    console.log(`  ${peer.name}: ${longer} longer and ${shorter} shorter paths of ${gaps.length}`);
  }
}

function race(map, isFull) {
  console.log(path.basename(map));
  const all = queriesOf(map, QUERIES.eightWay);
  const eightWay = sample(all, QUERIES.eightWay);
  const ours = contend('8-way', map, eightWay);
  const asked = isFull ? eightWay : eightWay.slice(0, QUERIES.slowPeers);
  for (const peer of EIGHT_WAY_PEERS) compare(ours, contend(peer, map, asked), eightWay.length);
  const fourWay = sample(all, QUERIES.fourWay);
  compare(contend('4-way', map, fourWay), contend('l1-path-finder', map, fourWay), fourWay.length);
}

function generateAndSolve(side) {
  const flags = `--width ${side} --height ${side} --seed bench --solution --json`.split(' ');
  const probe = ['--import', './bench/maze/usage-probe.js'];
  return JSON.parse(node([...probe, BINARY, 'maze', 'generate', ...flags]).stderr);
}

/** Less what the smallest maze takes, or Node's start-up would flatter the ratio. */
function scaling() {
  const [idle, tenth, whole] = [2, 632, 2000].map(generateAndSolve);
  for (const [key, what, unit] of [
    ['ms', 'time', 'ms'],
    ['mb', 'memory', 'MB'],
  ]) {
    const peer = { name: '632×632', value: tenth[key] - idle[key] };
    report(`2,000×2,000 generated and solved, ${what}`, whole[key] - idle[key], unit, peer);
  }
}

export default function mazeSearch(args) {
  const given = args.filter((arg) => arg !== '--full');
  for (const map of given.length > 0 ? given : generatedMaps()) race(map, args.includes('--full'));
  scaling();
}
