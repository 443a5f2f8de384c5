import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { run, scratchFile, scratchFolder } from './support/cli.ts';
import { inOrder, pattern, words } from './support/words.ts';

const json = (...args) => JSON.parse(run([...args, '--json']).stdout);
const BOARD = ['--size', 'intermediate', '--mask', 'knight', '--wrap', '--no-guess', '--seed', 'a'];

test('analyze prints the odds and the best move', () => {
  const file = scratchFile('a.mine', '4x1x1\nH1HH\n');
  expect(run(['mines', 'analyze', file]).stdout).toMatch(
    inOrder(/50% +1 +50% +\+/, words('mines.odds.safe', { cell: '3,0' })),
  );
  expect(json('mines', 'analyze', file, '--mask', 'xo')).toMatchObject({
    exact: true,
    probabilities: [0, 0, 1, 0],
  });
});

test.each([
  ['3x1x1\nH3H', words('mines.impossible.tooHigh', { clue: 3, cell: '1,0', covered: 2 })],
  ['3x1x2\nH1H', words('mines.impossible.total', { mines: 2 })],
  ['*..\n...', words('mines.file.isBoard')],
])('analyze refuses %j', (content, cause) => {
  const { status, stderr } = run(['mines', 'analyze', scratchFile('a.mine', content)]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(inOrder('a.mine:', cause))]);
});

test('a generated board is the same in every format, and the bot wins it', () => {
  const [text, mbf, mine] = ['b.txt', 'b.mbf', 'b.mine'].map((n) => path.join(scratchFolder(), n));
  for (const file of [text, mbf, mine]) run(['mines', 'generate', ...BOARD, '--out', file]);
  const { mines } = json('mines', 'generate', ...BOARD);
  const cells = fs.readFileSync(text, 'utf8').replaceAll('\n', '');
  expect([...cells.matchAll(/\*/g)].map(({ index }) => index)).toEqual(mines);
  expect(fs.readFileSync(mbf).length).toBe(84);
  const rules = ['--mask', 'knight', '--wrap'];
  const { probabilities, best } = json('mines', 'analyze', mine, ...rules);
  expect([probabilities[best], mines.includes(best)]).toEqual([0, false]);
  expect(json('arena', 'mines', '--file', text, ...rules, '--games', '1').wins).toBe(1);
});

test('the bot wins every no-guess game', () => {
  expect(json('arena', 'mines', '--size', 'expert', '--no-guess', '--games', '10').wins).toBe(10);
});

test('generate says when it cannot, and prints no board', () => {
  const tiny = ['--width', '2', '--height', '2', '--mines', '1', '--no-guess'];
  const { status, stdout, stderr } = run(['mines', 'generate', ...tiny]);
  expect([status, stdout, stderr]).toEqual([
    2,
    '',
    expect.stringMatching(pattern('mines.generate.noLayout', { mines: 1 })),
  ]);
});
