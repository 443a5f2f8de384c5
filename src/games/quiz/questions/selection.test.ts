import { expect, test } from 'vitest';
import { openArcade } from '../../../../test/support/arcade.ts';
import { pattern, words } from '../../../../test/support/words.ts';
import { translate } from '../../../ui/language.ts';
import { dropTargetOf } from '../../../ui/widgets/menu.ts';
import { question, startQuiz } from '../rules/quiz.fixture.ts';

const QUESTIONS = [
  question(1, { topic: 'Rivers', level: 'easy' }),
  question(2, { topic: 'rivers', level: 'hard' }),
  question(3, { topic: 'Café' }),
];

async function withBank() {
  const app = openArcade();
  await app.go('quiz/menu');
  const bytes = new TextEncoder().encode(JSON.stringify([...QUESTIONS, { text: 'Odd' }]));
  await dropTargetOf(app.menu()).load('week3.json', bytes);
  return app;
}

test('topic and level choose among the questions of any bank', () => {
  const first = (options) =>
    startQuiz({ options, questions: QUESTIONS }).until('question').question;
  expect(first({ topic: 'RIVERS', level: 'hard' }).text).toBe('Riddle 2?');
  expect(first({ topic: 'café' }).text).toBe('Riddle 3?');
  expect(() => first({ topic: 'hardware' })).toThrow(
    pattern('quiz.selection.unknown', { typed: '"hardware"', known: /all.*rivers.*café/ }),
  );
  expect(() => first({ topic: 'rivres' })).toThrow(
    pattern('quiz.selection.misspelt', { meant: 'rivers' }),
  );
  expect(() => first({ topic: 'café', level: 'easy' })).toThrow(words('quiz.selection.empty'));
});

test('a chosen bank is previewed with what was read and skipped', async () => {
  const { text } = await withBank();
  expect(text()).toContain(words('quiz.preview.read', { read: 3, skipped: 1 }));
  expect(text()).toContain(words('quiz.preview.topics', { topics: 'Rivers (2), Café (1)' }));
  expect(text()).toContain('1. Riddle 1? → Bullseye');
});

test("forms offer a bank's topics, which go with it and are not stored", async () => {
  const { shell } = await withBank();
  shell.nav.back();
  const item = (key) => shell.nav.menu().items.find(({ field }) => field?.key === key);
  expect(item('topic').field.choices.map(({ value }) => value)).toEqual(['all', 'rivers', 'café']);
  item('topic').set('café');
  expect(shell.settings.section('quiz').topic).toBeUndefined();
  item('bank').clear();
  expect([item('topic').value, shell.nav.menu().problem]).toEqual(['all', undefined]);
});

test.each([
  ["'/my files/a.csv' ", '/my files/a.csv'],
  ['/my\\ files/a.csv ', '/my files/a.csv'],
  ['"C:\\my files\\a.csv"', 'C:\\my files\\a.csv'],
])('a terminal takes the pasted %s for a dropped file', async (pasted, path) => {
  const { shell, paste, wait } = openArcade();
  await shell.nav.go('quiz/menu');
  paste(pasted);
  await wait();
  expect(translate(shell.nav.error)).toBe(`There is no file ${path}.`);
});
