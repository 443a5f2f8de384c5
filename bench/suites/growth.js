// Readers and messages at ten times a usual size, each in a process of its own. Linux only.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { build } from 'esbuild';
import { report, scratchFolder } from '../measure.js';

export default async function growth() {
  const outfile = path.join(scratchFolder(), 'run-case.cjs');
  await build({
    entryPoints: ['bench/growth/run-case.js'],
    outfile,
    bundle: true,
    platform: 'node',
  });
  const run = (...args) =>
    JSON.parse(execFileSync(process.execPath, ['--expose-gc', outfile, ...args]));
  for (const [what, usual] of run()) {
    const [small, large] = [usual, 10 * usual].map((count) => run(what, count, scratchFolder()));
    const label = `${(10 * usual).toLocaleString('en')} ${what}`;
    report(`${label}, CPU`, large.ms, 'ms', { name: 'a tenth', value: small.ms });
    report(`${label}, peak`, large.mb, 'MB', { name: 'a tenth', value: small.mb });
  }
}
