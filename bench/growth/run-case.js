// Lists the cases, or runs one and prints what its work used.
import fs from 'node:fs';
import { CASES } from './cases.js';

function peakMb() {
  return Number(/VmHWM:\s+(\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1]) / 1024;
}

async function measure(name, count, folder) {
  const work = await CASES[name][1](Number(count), folder);
  globalThis.gc();
  // Linux then forgets the peak that making the input reached.
  fs.writeFileSync('/proc/self/clear_refs', '5');
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return { ms: (user + system) / 1000, mb: peakMb() };
}

const [name, ...rest] = process.argv.slice(2);
const sizes = Object.entries(CASES).map(([what, [usual]]) => [what, usual]);
Promise.resolve(name ? measure(name, ...rest) : sizes).then((answer) => {
  console.log(JSON.stringify(answer));
  process.exit();
});
