import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { verifyReplay } from '../src/engine/replay.ts';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { arena, readReplay } from './support/arena.ts';
import { run, scratchFile, scratchFolder } from './support/cli.ts';
import { launch } from './support/terminal.ts';

// Mines is quick, so it needs many games to keep three workers busy. App-Man's autopilot is slow.
const BATCHES = { mines: ['--games', '300'], appman: ['--games', '5', '--bot', 'random'] };

test.each(BUILT_IN_GAMES.ids)('%s gives the same batch on one worker and on three', async (id) => {
  const batch = [id, ...(BATCHES[id] ?? ['--games', '5']), '--save', scratchFolder()];
  const one = arena([...batch, '--workers', '1']);
  expect(one.status).toBe(0);
  expect(arena([...batch, '--workers', '3']).stdout).toBe(one.stdout);
  const { won, score, replay } = one.json.results[3];
  const { match } = verifyReplay(await BUILT_IN_GAMES.rules(id), readReplay(replay));
  expect(match.isOver).toBe(true);
  expect(match.results()[0]).toEqual({ won, score });
});

test.each(['appman', 'bomb'])('%s has the same checksums with --threads', (id) => {
  const log = scratchFile('log', '');
  const checksums = (...flags) =>
    arena([
      id,
      '--games',
      '3',
      '--cap',
      '2000',
      '--save',
      scratchFolder(),
      ...flags,
    ]).json.results.map(({ replay }) => readReplay(replay).checksums);
  expect(checksums('--threads', '--log', log)).toEqual(checksums());
  expect(fs.readFileSync(log, 'utf8')).toMatch(/Seed test-3.*at the barrier/s);
});

test('the worst losses are the lowest scores, whichever worker played them', () => {
  const { json } = arena(['mines', '--bot', 'random', '--games', '200', '--workers', '3']);
  const lowest = json.results.toSorted((one, other) => one.score - other.score).slice(0, 5);
  expect(json.worst).toMatchObject(lowest);
  for (const { seed, replay } of json.worst) expect(readReplay(replay).seed).toBe(seed);
});

test('the data folder keeps only the newest losses', () => {
  const home = scratchFolder();
  const folder = path.join(home, 'arena');
  fs.mkdirSync(folder);
  for (let old = 0; old < 100; old++) fs.writeFileSync(path.join(folder, `${old}.json`), '');
  const { json } = arena(['mines', '--bot', 'random', '--games', '9'], { home });
  expect(fs.readdirSync(folder)).toHaveLength(100);
  expect(json.worst.filter(({ replay }) => fs.existsSync(replay))).toHaveLength(5);
});

test('two bots are compared on the same seeds', () => {
  const { json } = arena(['mines', '--games', '40', '--versus', 'random']);
  const alone = arena(['mines', '--games', '40', '--bot', 'random']).json;
  expect(json.results.map(({ versus }) => versus)).toEqual(alone.results);
  expect(json.difference.winRate.value).toBe((json.wins - alone.wins) / 40);
  const { stdout } = run(['arena', 'mines', '--seed', 'test', '--versus', 'random']);
  expect(stdout).toContain('The first bot wins more.');
});

test('one game of a batch can be played again by its seed', () => {
  const third = arena(['maze', '--bot', 'random', '--games', '3']).json.results[2];
  const flags = ['--bot', 'random', '--games', '1', '--json', '--seed', third.seed];
  expect(JSON.parse(run(['arena', 'maze', ...flags]).stdout).results).toEqual([third]);
});

test('a game stops at the cap, and Maze takes the flags of its race', () => {
  const { json, status } = arena(['maze', '--fog', '--games', '1', '--cap', '3']);
  expect([status, json.mode]).toEqual([0, 'race']);
  expect(json.results).toEqual([{ seed: 'test', won: false, score: 0, capped: true }]);
});

test('a mode that has no winner is refused', () => {
  const { status, stderr } = run(['arena', 'maze', '--mode', 'explore']);
  expect(status).toBe(2);
  expect(stderr).toContain('Use --mode race');
});

test('a file option reaches the workers', () => {
  const questions = [{ text: 'Only this?', choices: ['Yes', 'No'], correct: [0] }];
  const bank = scratchFile(
    'bank.json',
    JSON.stringify({ format: 'tickcade-quiz', version: 1, questions }),
  );
  const { json } = arena(['quiz', '--bank', bank, '--games', '1', '--save', scratchFolder()]);
  expect(fs.readFileSync(json.results[0].replay, 'utf8')).toContain('Only this?');
});

test('a terminal gets a progress bar, and Ctrl-C a report of the games so far', async () => {
  const terminal = launch(['arena', 'mines', '--games', '100000000']);
  await terminal.waitFor(/\] [1-9]\d* of 100000000/);
  terminal.type('\x03');
  await terminal.waitFor(/champion won \d+ of \d+/);
});

test.each([
  [['chess'], 'unknown command'],
  [['mines', '--bot', 'genius'], 'Unknown bot "genius". Choose '],
  [['mines', '--games', '0'], '--games must be'],
  [['mines', '--bot', 'random', '--exec', 'x'], 'cannot be used with'],
  [['mines', '--exec', './no-such-bot'], 'Cannot run ./no-such-bot'],
  [['mines', '--seat-bot', '1=random'], 'There is no seat 1'],
  [['mines', '--trace'], 'needs --exec'],
  [['mines', '--save', 'package.json'], 'Cannot save a replay in package.json'],
  [['mines', '--log', 'src'], 'Cannot log to src'],
  [['quiz', '--bank', 'no-such-bank'], 'Cannot read no-such-bank'],
])('%j is bad usage', (args, message) => {
  const { status, stdout, stderr } = arena(args);
  expect(stderr).toContain(message);
  expect([status, stdout]).toEqual([2, '']);
});
