// Outside games on the command line, in the arena and in rooms.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { run, scratchFile, scratchFolder, until } from './support/cli.ts';
import {
  BREAKS_IN_THE_MIDDLE,
  installPacked,
  MARKET,
  NOUGHTS,
  ownModule,
} from './support/outside.ts';
import { closingReason, create, nextRefusal, startPair } from './support/rooms.ts';
import { startServer } from './support/server.ts';
import { pattern, words } from './support/words.ts';

const arena = (module, id, ...flags) =>
  run(['--game', module, 'arena', id, '--json', '--workers', '2', ...flags]);
const withOption = (key) =>
  `{ ...market, options: { ...market.options, fields: [{ ...market.options.fields[0], key: '${key}' }] } }`;

async function serve(...modules) {
  const server = await startServer(modules.flatMap((module) => ['--game', module]));
  onTestFinished(() => server.stop());
  return server;
}

test('the arena plays a game with threads and jobs, and its replay needs the module', () => {
  const played = arena(MARKET, 'market', '--games', '2', '--threads', '--save', scratchFolder());
  const { wins, results } = JSON.parse(played.stdout);
  expect(wins).toBe(2);
  expect(run(['replay', results[0].replay, '--verify', `--game=${MARKET}`]).status).toBe(0);
  const without = run(['replay', results[0].replay, '--verify']);
  expect(without.stderr).toMatch(pattern('outside.notAdded', { id: '"market"' }));
});

test('a game that has no rooms loads, and says so to a host', () => {
  const hosted = run(['--game', ownModule('{ ...market, room: {} }'), 'host', 'market', '--lan']);
  expect(hosted).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(pattern('room.refused.game', { game: 'market' })),
  });
});

test('an outside program plays an outside game', () => {
  const bot = scratchFile(
    'bot.cjs',
    `require('readline').createInterface(process.stdin).on('line', () => console.log('{"action":{"type":"buy","amount":5}}'))`,
  );
  const played = arena(MARKET, 'market', '--games', '1', '--exec', `node ${bot}`);
  expect(JSON.parse(played.stdout)).toMatchObject({ wins: 1, errors: 0 });
});

test('a global Tickcade finds its example, and a package in the working folder', () => {
  const binary = installPacked(scratchFolder());
  const cwd = scratchFolder();
  const installed = path.join(cwd, 'node_modules/noughts');
  fs.cpSync(NOUGHTS, `${installed}/game.mjs`);
  fs.writeFileSync(`${installed}/package.json`, '{"exports":{"import":"./game.mjs"}}');
  const modules = ['--game', 'tickcade/examples/hunch', '--game', 'noughts'];
  for (const id of ['hunch', 'noughts-3']) {
    const args = [binary, ...modules, 'arena', id, '--games', '1', '--json'];
    const { stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
    expect(stdout, stderr).toContain('"wins":1');
  }
});

test('a manifest may bring commands of its own', () => {
  const module = ownModule(`{ ...hunch, commands: () => (parent, { print }) =>
    parent.command('greet').argument('<name>', 'Who').action((name) => print('Hello ' + name)) }`);
  expect(run(['--game', module, 'hunch', 'greet', 'Ada']).stdout).toBe('Hello Ada\n');
});

test("an option may have the name of a tournament's flag, and a site offers the replays", () => {
  const site = scratchFolder();
  const folder = path.dirname(scratchFile('quits.js', ''));
  const args = ['tournament', 'market', folder, '--games', '1', '--out', site];
  const module = ownModule(withOption('out'));
  expect(run(['--game', module, ...args, '--help']).stdout).toContain('--game-out');
  expect(run(['--game', MARKET, ...args]).status).toBe(0);
  expect(fs.readFileSync(path.join(site, 'index.html'), 'utf8')).toMatch(/-1\.json" download/);
});

const taken = (id) => [
  `{ ...noughts, id: '${id}' }`,
  pattern('outside.idTaken', { id: `"${id}"` }),
];
const collides = (key, flag) => [withOption(key), pattern('outside.flagTaken', { flag })];

test.each([
  ['{{', pattern('outside.cannotLoad')],
  ['7', pattern('outside.noExport')],
  ['{ ...noughts, observe: undefined }', /observe: .*Function/],
  [
    '(({ act, seats, ...rest }) => rest)(noughts )',
    pattern('outside.lacks', { members: 'seats and act' }),
  ],
  ['{ ...noughts, bots: [] }', /bots: .*at least one/],
  ['{ ...hunch, card: { colour: "mauve" } }', /card\.colour/],
  ['{ ...hunch, id: "other" }', pattern('outside.twoIds', { outer: '"other"', inner: '"hunch"' })],
  ['{ ...noughts, id: "My Game" }', pattern('outside.badId', { id: '"My Game"' })],
  ...['mines', 'arena', 'settings', 'general', 'mines-memory'].map(taken),
  collides('seed', 'seed'),
  collides('moveTime', 'move-time'),
  collides('lan', 'lan'),
])('%s is refused by name', (code, cause) => {
  const { status, stderr } = run(['--game', ownModule(code), 'scores']);
  expect(stderr).toMatch(cause);
  expect(stderr).toMatch(/^tickcade: own\.mjs.*\n$/);
  expect(status).toBe(2);
});

test.each([
  [['--game', 'nowhere.mjs'], words('outside.missing', { source: 'nowhere.mjs' })],
  [['scores', '--game'], words('outside.noModule')],
])('%j is refused', (args, cause) => {
  expect(run(args)).toMatchObject({ status: 2, stderr: `tickcade: ${cause}\n` });
});

test('two modules cannot share an id', () => {
  const { stderr } = run(['--game', NOUGHTS, '--game', ownModule('{ ...noughts }'), 'scores']);
  expect(stderr).toContain(words('outside.idOfModule', { id: '"noughts-3"', other: 'noughts.js' }));
});

test.each([
  ['start', 'start: () => (calls++ === 1 ? missing : noughts.start())'],
  [
    'decide',
    'bots: [{ name: "b", create: () => ({ decide: (view) => (calls++ === 0 ? null : noughts.bots[0].create().decide(view)) }) }]',
  ],
])('a fault in %s costs the arena one game, and blames the module', (member, code) => {
  const module = ownModule(`((calls) => ({ ...noughts, ${code} }))(0)`);
  const { stdout, status } = arena(
    module,
    'noughts-3',
    '--games',
    '3',
    '--seed',
    's',
    '--workers',
    '1',
  );
  const { wins, errors, firstError } = JSON.parse(stdout);
  expect({ wins, errors, status }).toEqual({ wins: 2, errors: 1, status: 1 });
  expect(firstError).toMatch(pattern('outside.fault', { source: 'own.mjs', member }));
});

test('a room keeps the turns, seats bots, and is the only one that a fault closes', async () => {
  const { url } = await serve(ownModule(BREAKS_IN_THE_MIDDLE), MARKET);
  const [ada, bo] = await startPair(url, { game: 'noughts-3' });
  const alone = await create(url, { game: 'noughts-3', name: 'Cy' });
  alone.host({ type: 'start' });
  bo.act({ x: 0, y: 0 });
  expect(await nextRefusal(bo)).toBe(words('outside.notYourTurn'));
  ada.act(null);
  expect(await nextRefusal(ada)).toMatch(pattern('outside.fault', { member: 'parseAction' }));
  ada.act({ x: 0, y: 0 });
  await until(() => bo.lobby.waitingOn[0] === 1);
  bo.act({ x: 1, y: 1 });
  const fault = { source: 'own.mjs', member: 'act', cause: 'Oops (own.mjs:4)' };
  expect(await closingReason(ada)).toBe(words('outside.fault', fault));

  alone.act({ x: 2, y: 2 });
  await until(() => alone.view.board[0][0] === 'O');
  const market = await create(url, { game: 'market', name: 'Di', options: { buyers: 3 } });
  expect(market.lobby.mostSeats).toBe(3);
});

test('the server hands out what a browser needs of a module, and warns of what it lacks', async () => {
  const module = ownModule(
    `{ id: 'noughts-3', rules: () => noughts , web: () => import('./web.mjs'), terminal: () => import('./tty.mjs'), commands: () => import('./web.mjs') }`,
    {
      'web.mjs': `import 'node:fs'; import { Random, mines } from 'tickcade';`,
      'tty.mjs': `import 'node:tty';`,
      'notes.js': 'secret',
    },
  );
  const { url, said } = await serve(module);
  const lacks = (missing) => words('outside.nodeOnly', { missing });
  await until(() => said().includes(lacks('node:fs')), said);
  expect(said()).toContain(lacks('mines'));
  expect(said()).not.toMatch(/node:tty|Random/);

  const list = await (await fetch(`${url}/games.json`)).text();
  expect(list).not.toContain(path.dirname(module));
  const entry = new URL(JSON.parse(list)[0].url, url);
  const statusOf = async (name) => (await fetch(new URL(name, entry))).status;
  const statuses = await Promise.all(['', 'notes.js', 'tty.mjs'].map(statusOf));
  expect(statuses).toEqual([200, 404, 404]);
});
