import { expect, test } from 'vitest';
import { CATALOG } from '../src/games/catalog.ts';
import { run } from './support/cli.ts';

const cards = CATALOG.map(({ card }) => card);

test('each game has a colour of its own', () => {
  expect(new Set(cards.map(({ colour }) => colour)).size).toBe(cards.length);
});

test.each(cards)('the help of $id has examples, which get as far as the screen', ({ id }) => {
  const examples = [...run([id, '--help']).stdout.matchAll(/^ {2}tickcade (.+?) {2}/gm)];
  expect(examples.length).toBeGreaterThan(0);
  for (const [, line] of examples) {
    expect(run(line.split(' ')).stderr).toContain('Playing needs a terminal');
  }
});
