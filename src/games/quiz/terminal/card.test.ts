import { expect, test } from 'vitest';
import { openArcade } from '../../../../test/support/arcade.ts';
import { answerStyleOf } from '../presenter/answer-styles.ts';
import { bankOf, question } from '../rules/quiz.fixture.ts';

const LETTERS = [...'ABCDEFGH'];

test.each(['colour', 'shape', 'glyph', 'ascii'])('no two answers share a %s', (part) => {
  expect(new Set(LETTERS.map((letter) => answerStyleOf(letter)[part])).size).toBe(LETTERS.length);
});

test('rows that are numbered or typed have no shape', () => {
  expect(['', '1'].map(answerStyleOf)).toEqual([undefined, undefined]);
});

test.each([
  [{}, '★●▲◆▬✚▼♥'],
  [{ ascii: true, colours: 'none' }, '*@^%=+v&'],
])('a shape stands before each letter in %j', async (look, shapes) => {
  const arcade = openArcade();
  const choices = LETTERS.map((_, index) => `Choice ${index}`);
  await arcade.play('quiz', { files: { bank: bankOf([question(1, { choices })]) }, seed: 'a' });
  while (arcade.view().phase !== 'question') await arcade.wait(500);
  const rows = [...arcade.text(look).matchAll(/(\S)[ []([A-H])\]? +Choice/g)];
  expect(rows.map(([, shape]) => shape).join('')).toBe(shapes);
  expect(rows.map(([, , letter]) => letter)).toEqual(LETTERS);
});
