import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export { setTimeout as sleep } from 'node:timers/promises';

export const BINARY = path.resolve('dist/cli.cjs');
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'tickcade-bench-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

export function scratchFolder() {
  return fs.mkdtempSync(path.join(scratch, 'x'));
}

export function percentile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export function median(values) {
  return percentile(values, 0.5);
}

/** CPU time of all of a process's threads so far. Linux only. */
export function cpuMs(pid) {
  const nanoseconds = fs
    .readdirSync(`/proc/${pid}/task`)
    .map((task) =>
      Number(fs.readFileSync(`/proc/${pid}/task/${task}/schedstat`, 'utf8').split(' ')[0]),
    );
  return nanoseconds.reduce((sum, value) => sum + value, 0) / 1e6;
}

/** Resident memory now. Linux only. */
export function residentMb(pid) {
  return Number(/VmRSS:\s+(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
}

function rounded(value) {
  return Number(value.toPrecision(value >= 1000 ? 5 : 3));
}

/** One line: our figure, and the peer's beside it with the ratio. */
export function report(what, ours, unit, peer) {
  const beside = peer
    ? `${rounded(ours / peer.value)}× ${peer.name} (${rounded(peer.value)} ${unit})`
    : '';
  console.log(`${what.padEnd(48)} ${`${rounded(ours)} ${unit}`.padEnd(16)} ${beside}`.trimEnd());
}
