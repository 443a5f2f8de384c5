// `npm run bench -- locks`. Needs spin and gcc.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { askSpin } from '../../test/support/promela.js';
import { loadInternals } from '../internals.js';
import { BINARY, median, report, scratchFolder } from '../measure.js';

const MODULES = [
  'checker/check',
  'checker/programs.fixture',
  'language/compile',
  'language/parse',
  'levels/index',
  'levels/fixes.fixture',
  'rules/game.fixture',
];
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
async function levels({ LEVELS, FIXES, check, compile, play }) {
  for (const { id, program } of LEVELS) {
    report(`${id}: the check (limit 200 ms)`, timed(() => check(compile(program))).ms, 'ms');
    const game = await play(id);
    game.breakIt();
    const started = performance.now();
    await game.fix(...FIXES[id]);
    const ms = performance.now() - started;
    if (game.view().phase !== 'fixed') throw new Error(`The fix of ${id} was not proved.`);
    report('  the proof of its fix', ms, 'ms');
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
  const internals = await loadInternals(MODULES.map((name) => `games/locks/${name}`));
  await levels(internals);
  besideSpin(internals, '8 philosophers', internals.philosophers(8, false));
  besideSpin(internals, '8, forks in order', internals.philosophers(8, true));
  const { verdict, states, ms, stderr } = runCheck(ENDLESS, [
    '--import',
    './bench/maze/usage-probe.js',
  ]);
  report(`An endless count: ${verdict}, ${states} states`, ms, 'ms');
  report('  peak memory', JSON.parse(stderr).mb, 'MB');
}
