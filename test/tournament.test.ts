import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Secret } from '../src/apps/tournament/secret.ts';
import { BINARY, run, until } from './support/cli.ts';
import { classOf, filesUnder, minesBot, tournament } from './support/tournament.ts';
import { pattern, words } from './support/words.ts';

const SECRET = 'a secret for the test';

test('a broken or flooding entry costs only its own games, and every entry is graded', () => {
  const made = classOf({
    'ada.cjs': minesBot(),
    'Zoë/run': 'node main.cjs',
    'Zoë/main.cjs': minesBot(`console.error('noise'.repeat(1e5))`),
    '=crash.cjs': 'process.exit(3)',
    'flood.cjs': `process.stdout.write('x'.repeat(1e6)); process.stdin.resume()`,
    'lost/run': 'no-such-program',
    'null/run': 'node a\0b',
    'bare/main.py': '',
  });
  const args = ['--games', '2', '--seed', SECRET, '--baseline', 'solver', '--out', made.site];
  const { status, json, rows } = tournament(made, args);
  expect(status).toBe(0);
  expect(json.standings.map(({ rank, name, errors }) => [rank, name, errors])).toEqual([
    [1, 'solver (built-in)', 0],
    [1, 'Zoë', 0],
    [1, 'ada', 0],
    ...['=crash', 'bare', 'flood', 'lost', 'null'].map((name) => [3, name, 2]),
  ]);
  expect(rows.flood.firstError).toContain('flooded stdout');
  expect(rows.lost.firstError).toContain('Cannot run no-such-program');

  const files = filesUnder(made.site);
  const names = files['grades.csv']
    .trim()
    .split('\r\n')
    .map((row) => row.split(',')[0]);
  expect(names).toEqual(['name', 'Zoë', 'ada', "'=crash", 'bare', 'flood', 'lost', 'null']);
  expect(Object.values(files).join()).not.toContain(SECRET);
  const replay = Object.keys(files).find((name) => /zoe-.*-2\.json$/.test(name));
  expect(JSON.parse(files[replay])).toMatchObject({ bot: 'Zoë', seed: new Secret(SECRET).seed(2) });
  expect(run(['replay', path.join(made.site, replay), '--verify']).status).toBe(0);
  expect(filesUnder(made.home)).toEqual({});
});

test('answers that are each in time can use up the time for the game', () => {
  const slow = minesBot(`await new Promise((done) => setTimeout(done, 100));
    return console.log('{"action":{"type":"flag","x":0,"y":0}}')`);
  const args = ['--games', '1', '--game-time', '0.25', '--move-time', '30.5'];
  const { rows } = tournament(classOf({ 'slow.cjs': slow }), args);
  expect(rows.slow.firstError).toBe('The bot used up its 0.25 s for the whole game.');
});

test("the secret is in neither an entry's environment nor its arguments, nor in ours", () => {
  const made = classOf({
    'ada.cjs':
      minesBot(`const ours = require('child_process').execSync('ps -o args= -p ' + process.ppid);
      fs.writeFileSync('../seen', JSON.stringify([process.env, process.argv, String(ours)]))`),
  });
  tournament(made, ['--games', '1', '--cap', '1', '--seed', SECRET], {
    GIVEN: `--seed ${SECRET}`,
    KEPT: 'yes',
  });
  const seen = fs.readFileSync(path.join(made.root, 'seen'), 'utf8');
  expect(seen).toContain('"KEPT":"yes"');
  expect(seen).toContain('tickcade tournament');
  expect(seen).not.toContain(SECRET);
});

test("a secret from a file gives the same games, and Mines' own --wrap is --game-wrap", () => {
  const made = classOf({ 'ada.cjs': minesBot() });
  const file = path.join(made.root, 'secret.txt');
  fs.writeFileSync(file, `\ufeff${SECRET}\r\n`);
  const args = ['--games', '2', '--game-wrap', '--size', 'expert'];
  const { json } = tournament(made, [...args, '--seed-file', file]);
  expect(json.options).toMatchObject({ wrap: true });
  expect(json).toEqual(tournament(made, [...args, '--seed', SECRET]).json);
});

/** Counts its games in `starts`, and waits in the third until there is a file `go`. */
const WAITS_IN_THIRD = minesBot(`if (turn.turn === 1) fs.appendFileSync('../starts', 'x');
  while (fs.statSync('../starts').size === 3 && !fs.existsSync('../go')) {
    await new Promise((done) => setTimeout(done, 20));
  }`);

test.each([
  ['SIGINT', []],
  ['SIGKILL', ['--seed', SECRET]],
])('after %s a run carries on, and no seed was on the disk', async (signal, given) => {
  const made = classOf({ 'ada.cjs': WAITS_IN_THIRD });
  const args = [
    '--games',
    '4',
    '--workers',
    '1',
    '--move-time',
    '60',
    '--out',
    made.site,
    ...given,
  ];
  const starts = () => fs.statSync(path.join(made.root, 'starts'), { throwIfNoEntry: false })?.size;
  const env = { ...process.env, TICKCADE_HOME: made.home };
  const child = spawn(process.execPath, [BINARY, 'tournament', 'mines', made.folder, ...args], {
    env,
  });
  onTestFinished(() => void child.kill());
  await until(() => starts() === 3);
  const whileRunning = Object.values(filesUnder(made.root)).join();
  child.kill(signal);
  await once(child, 'exit');
  fs.writeFileSync(path.join(made.root, 'go'), '');

  const { stderr, json } = tournament(made, args);
  expect(stderr).toContain(words('tournament.resumed', { count: 2 }));
  expect(starts()).toBe(5);
  const secret = given[1] ?? /--seed (\w+)/.exec(stderr)[1];
  expect(whileRunning).toContain('"version":1');
  for (const hidden of [secret, new Secret(secret).seed(1), '"score"']) {
    expect(whileRunning).not.toContain(hidden);
  }
  const unbroken = tournament(made, ['--games', '4', '--move-time', '60', '--seed', secret]);
  expect(json).toEqual(unbroken.json);
});

test("an earlier site's replays are gone before an entry runs, and other files stay", () => {
  const made = classOf({
    'ada.cjs': minesBot(`if (fs.existsSync('../site/games')) process.exit(1)`),
  });
  const args = ['--games', '1', '--out', made.site];
  tournament(made, args);
  fs.writeFileSync(path.join(made.site, 'CNAME'), 'mine');
  expect(tournament(made, args).rows.ada.errors).toBe(0);
  expect(filesUnder(made.site).CNAME).toBe('mine');
});

test('bad usage is refused before any game', () => {
  const made = classOf({ 'ada.cjs': '', '../site/index.html': 'mine', '../empty.txt': '\n' });
  const refusals = [
    [['--out', made.site], 'tournament.outInUse'],
    [['--out', path.join(made.folder, 'site')], 'tournament.inside'],
    [['--seed-file', path.join(made.root, 'empty.txt')], 'tournament.noSecret'],
    [['--wrap', 'false'], 'tournament.badWrap'],
    [['--games', '1000001'], 'tournament.tooLong'],
  ];
  for (const [args, id] of refusals) {
    expect(tournament(made, args)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(pattern(id)),
    });
  }
  expect(tournament(made, ['--wrap', 'env', '--wrap', 'nice']).status).toBe(2);
  expect(tournament(classOf({}), []).stderr).toMatch(pattern('tournament.entryCount'));
  expect(filesUnder(made.site)).toEqual({ 'index.html': 'mine' });
});

const SANDBOX_TEST =
  'the documented sandbox keeps an entry from the secret, other entries and the network';
const canSandbox =
  spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', '--proc', '/proc', 'true']).status ===
  0;
if (!canSandbox) {
  process.stderr.write(`Skipped "${SANDBOX_TEST}": it needs bubblewrap and user namespaces.\n`);
}

test.skipIf(!canSandbox)(SANDBOX_TEST, async () => {
  const [, recipe] = /--wrap "([^"]+)"/.exec(
    fs.readFileSync('docs/reference/tournament.md', 'utf8'),
  );
  const server = net.createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const made = classOf({
    'ada.py': fs.readFileSync('examples/bots/mines.py'),
    'curious/run': 'python3 main.py',
    'curious/main.py': `import os, socket, sys
reached = {
    "secret": os.path.exists("../../secret.txt"),
    "entry": os.path.exists("../ada.py"),
    "disk": os.access(".", os.W_OK),
    "network": socket.socket().connect_ex(("127.0.0.1", ${server.address().port})) == 0,
}
sys.exit("reached " + str([name for name in reached if reached[name]]))`,
    '../secret.txt': SECRET,
  });
  const args = ['--games', '1', '--seed-file', path.join(made.root, 'secret.txt')];
  const bare = tournament(made, args).rows;
  const wrapped = tournament(made, [...args, '--wrap', recipe]).rows;
  expect(bare.curious.firstError).toContain("reached ['secret', 'entry', 'disk', 'network']");
  expect(wrapped.curious.firstError).toContain('reached []');
  expect(wrapped.ada).toEqual({ ...bare.ada, errors: 0 });
});
