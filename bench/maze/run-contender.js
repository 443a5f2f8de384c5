// One contender on one map, in a process of its own so that its peak memory is its own.
import fs from 'node:fs';
import { CONTENDERS } from './contenders.js';

const [name, map] = process.argv.slice(2);
const queries = JSON.parse(fs.readFileSync(0, 'utf8'));
const bytes = fs.readFileSync(map);
const rows = String(bytes).trimEnd().split(/\r?\n/).slice(4);
const prepare = await CONTENDERS[name]();

let excused = 0;
function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000 - excused;
}

function uncounted(work) {
  const before = cpuMs();
  const result = work();
  excused += cpuMs() - before;
  return result;
}

const started = cpuMs();
const find = prepare({ bytes, rows, uncounted });
const prepared = cpuMs();
const lengths = [];
let halfway;
for (const [from, to] of queries) {
  if (lengths.length === queries.length >> 1) halfway = cpuMs();
  lengths.push(find(from, to));
}
const ended = cpuMs();
console.log(
  JSON.stringify({
    setupMs: prepared - started,
    queryMs: (ended - prepared) / queries.length,
    warmQueryMs: (ended - halfway) / Math.ceil(queries.length / 2),
    peakMb: process.resourceUsage().maxRSS / 1024,
    lengths,
  }),
);
