import { expect, test } from 'vitest';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { run } from './support/cli.ts';

const cards = BUILT_IN_GAMES.manifests.map(({ id, card }) => ({ id, ...card }));

test('each game has a colour of its own', () => {
  expect(new Set(cards.map(({ colour }) => colour)).size).toBe(cards.length);
});

test.each(cards)(
  'the help of $id has examples, which get as far as the screen or their file',
  ({ id }) => {
    const examples = [...run([id, '--help']).stdout.matchAll(/^ {2}tickcade (.+?) {2}/gm)];
    expect(examples.length).toBeGreaterThan(0);
    for (const [, line] of examples) {
      expect(run(line.split(' ')).stderr).toMatch(/Playing needs a terminal|Cannot read \w+\.\w+:/);
    }
  },
);

test.each(['arena', 'host', 'join', 'serve', 'replay', 'scores'])('%s has examples', (command) => {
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
  expect(stderr).toContain(`Did you mean ${meant}?`);
});
