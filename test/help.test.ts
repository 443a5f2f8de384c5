import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { WRITERS } from '../src/games/quiz/formats/writers.fixture.ts';
import { splitCommand } from '../src/platform/node/shell-words.ts';
import { run, scratchFolder } from './support/cli.ts';
import { pattern, words } from './support/words.ts';

const cards = BUILT_IN_GAMES.manifests.map(({ id, card }) => ({ id, ...card }));

test('each game has a colour of its own', () => {
  expect(new Set(cards.map(({ colour }) => colour)).size).toBe(cards.length);
});

/** A folder with every file that the examples name. */
function exampleFiles() {
  const cwd = scratchFolder();
  const write = (name, content) => fs.writeFileSync(path.join(cwd, name), content);
  const questions = [{ text: 'Two and two?', choices: ['4', '5'], correct: [0] }];
  write('week3.xlsx', WRITERS.xlsx(questions));
  write('week3.csv', WRITERS.csv(questions));
  write('level.map', `type octile\nheight 23\nwidth 41\nmap\n${`${'.'.repeat(41)}\n`.repeat(23)}`);
  write('contest.num', '0 0 0 1 1 1\n0 1 1 1 0 1\n');
  write('Main.py', 'print("moveForward", flush=True)\ninput()\n');
  write('bot.py', fs.readFileSync('examples/bots/mines.py'));
  write('game.json', fs.readFileSync('test/golden/1/mines-classic.json'));
  write('mine.locks', 'shared n = 0\nthread a * 2 { n = n + 1 }\nfinal assert(n == 2)\n');
  write('fixed.locks', 'shared n = 0\nthread a { n = n + 1 }\nfinal assert(n == 1)\n');
  write('stuck.mine', '3x3x2\n1HH\nHHH\nHHH\n');
  run(['maze', 'generate', '--seed', 'a', '--out', 'puzzle.png'], { cwd });
  write('picture.png', fs.readFileSync(path.join(cwd, 'puzzle.png')));
  return cwd;
}

/** Of a command and of those under it. */
function examplesOf(command) {
  const help = run([...command, '--help']).stdout;
  const own = [...help.matchAll(/^ {2}tickcade (\S.*?)(?: {2}|$)/gm)].map(([, line]) => line);
  const isGame = BUILT_IN_GAMES.ids.includes(command.at(-1));
  const listed = (isGame && help.split('Commands:\n')[1]?.split('\n\n')[0]) || '';
  const below = listed.match(/(?<=^ {2})[a-z]+/gm) ?? [];
  return [...own, ...below.flatMap((name) => examplesOf([...command, name]))];
}

// `serve` and `join` need a network, and have journeys of their own.
test.each(['', ...BUILT_IN_GAMES.ids, 'arena', 'env', 'host', 'replay', 'scores'])(
  'the examples of "tickcade %s" work, as far as they can without a terminal',
  (command) => {
    const cwd = exampleFiles();
    const lines = examplesOf(command ? [command] : []).filter((line) => !line.startsWith('serve'));
    expect(lines.length).toBeGreaterThan(0);
    for (const line of lines) {
      const args = splitCommand(line);
      if (args[0] === 'arena') args.push('--games', '1', '--cap', '20');
      if (args.includes('maze') && args.includes('python3 bot.py'))
        fs.copyFileSync('examples/bots/maze.py', path.join(cwd, 'bot.py'));
      const { status, stderr } = run(args, { cwd });
      const needsOnlyTerminal = status === 2 && stderr.includes(words('cli.needsTerminal'));
      expect(status === 0 || needsOnlyTerminal, `${line}: ${status} ${stderr}`).toBe(true);
    }
  },
);

test.each([
  'arena',
  'host',
  'tournament',
  'join',
  'serve',
  'replay',
  'scores',
  'backup',
  'restore',
])('%s has examples', (command) => {
  expect(run([command, '--help']).stdout).toContain(`Examples:\n  tickcade ${command}`);
});

test.each([
  ['mnes', 'mines'],
  ['maze solv x', 'solve'],
  ['mines --sise expert', '--size'],
  ['mines --size exprt', 'expert'],
  ['bomb --mode survivl', 'survival'],
  ['--theme ligth', 'light'],
  ['scores quizz', 'quiz'],
  ['arena maze --bot randm', 'random'],
])('"%s" gets the suggestion %s', (line, meant) => {
  const { status, stderr } = run(line.split(' '));
  expect(status).toBe(2);
  // Commander words its own suggestions, for commands and flags.
  expect(stderr).toMatch(
    new RegExp(`\\(Did you mean ${meant}\\?|${pattern('name.misspelt', { meant }).source}`),
  );
});
