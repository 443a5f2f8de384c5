// `npm run bench -- locks`. Needs spin and gcc.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { askSpin } from '../../test/support/promela.js';
import { loadInternals } from '../internals.js';
import { BINARY, median, report, scratchFolder } from '../measure.js';

const ROUNDS = 5;
const ENDLESS = 'shared n = 0\nthread a * 2 { while (1) { n = n + 1 } }';

function timed(work) {
  const started = performance.now();
  const result = work();
  return { result, ms: performance.now() - started };
}

/** The whole command, with Node's start. */
function runCheck(source, nodeFlags = []) {
  const file = path.join(scratchFolder(), 'program.locks');
  fs.writeFileSync(file, source);
  const args = [...nodeFlags, BINARY, 'locks', 'check', file, '--json'];
  const { result, ms } = timed(() => spawnSync(process.execPath, args, { encoding: 'utf8' }));
  return { ...JSON.parse(result.stdout), ms, stderr: result.stderr };
}

/** Once each, with no warm-up, as a player meets them. */
function levels({ LEVELS, check, compile }) {
  for (const { id, program } of LEVELS) {
    const { result, ms } = timed(() => check(compile(program)));
    report(`${id}, ${result.states} states (limit 200 ms)`, ms, 'ms');
  }
}

function besideSpin({ parse }, name, source) {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const ours = runCheck(source);
    const spin = timed(() => askSpin([parse(source)], scratchFolder(), { untilFault: true }));
    const [theirs = 'safe'] = spin.result[0].faults;
    if (theirs !== ours.verdict) throw new Error(`We say ${ours.verdict}, and SPIN ${theirs}.`);
    return { ours, spin };
  });
  const { verdict, states } = rounds[0].ours;
  const peer = { name: 'SPIN', value: median(rounds.map(({ spin }) => spin.ms)) };
  const ms = median(rounds.map(({ ours }) => ours.ms));
  report(`${name}: ${verdict}, ${states} states`, ms, 'ms', peer);
}

export default async function locks() {
  const modules =
    'levels/index checker/check checker/programs.fixture language/compile language/parse';
  const internals = await loadInternals(modules.split(' ').map((name) => `games/locks/${name}`));
  levels(internals);
  besideSpin(internals, '8 philosophers', internals.philosophers(8, false));
  besideSpin(internals, '8, forks in order', internals.philosophers(8, true));
  const { verdict, states, ms, stderr } = runCheck(ENDLESS, [
    '--import',
    './bench/maze/usage-probe.js',
  ]);
  report(`An endless count: ${verdict}, ${states} states`, ms, 'ms');
  report('  peak memory', JSON.parse(stderr).mb, 'MB');
}
