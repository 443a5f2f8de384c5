import fc from 'fast-check';
import { expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { requestFor } from '../../../engine/headless.ts';
import { questionId } from '../questions/missed.ts';
import { orderMatters } from '../questions/shuffle.ts';
import { quiz } from './game.ts';
import { createHouse } from './house.ts';
import { bankOf, QUESTIONS, question } from './quiz.fixture.ts';

/** A new house for every question, as after resuming. */
function deal(count, { questions, options, seed = 'a', maxChoices = 8 }) {
  const files = questions ? { bank: bankOf(questions) } : {};
  const request = requestFor(quiz, { options, seed, files });
  const state = { phase: 'deal', setup: { maxChoices } };
  return Array.from(
    { length: count },
    (_, dealt) => createHouse(request).next({ ...state, turn: dealt + 1 }).question,
  );
}

test('no question repeats until the bank is used up, nor twice running', () => {
  const check = (seed, size) => {
    const texts = deal(3 * size, { questions: QUESTIONS.slice(0, size), seed }).map((q) => q.text);
    for (const pass of [0, 1, 2]) {
      expect(new Set(texts.slice(pass * size, (pass + 1) * size)).size).toBe(size);
    }
    expect(texts.filter((text, index) => text === texts[index - 1])).toEqual([]);
  };
  fc.assert(fc.property(fc.string(), fc.integer({ min: 2, max: 6 }), check), { seed: 1 });
});

test('one house deals as a resumed game does, pass after pass', () => {
  const questions = QUESTIONS.slice(0, 4);
  const house = createHouse(requestFor(quiz, { seed: 'a', files: { bank: bankOf(questions) } }));
  const next = (_, dealt) =>
    house.next({ phase: 'deal', setup: { maxChoices: 8 }, turn: dealt + 1 }).question;
  expect(Array.from({ length: 12 }, next)).toEqual(deal(12, { questions }));
});

test('shuffling keeps the key', () => {
  const choices = ['ant', 'bee', 'cat', 'dog', 'eel', 'fox', 'gnu', 'hen'];
  const check = (seed, correct) => {
    const [dealt] = deal(1, { questions: [question(1, { choices, correct })], seed });
    expect(dealt.choices.toSorted()).toEqual(choices);
    const right = dealt.correct.map((index) => dealt.choices[index]);
    expect(right.sort()).toEqual(correct.map((index) => choices[index]));
  };
  const keys = fc.subarray([...choices.keys()], { minLength: 1 });
  fc.assert(fc.property(fc.string(), keys, check), { seed: 1 });
});

test.each([
  ['True', 'False'],
  ['Verdadeiro', 'Falso'],
  ['TCP', 'UDP', 'All of the above'],
  ['TCP', 'UDP', 'None of these'],
  ['TCP', 'UDP', 'Both A and B'],
  ['TCP', 'UDP', 'a & b'],
  ['TCP', 'UDP', 'Neither'],
  ['TCP', 'UDP', 'Nenhuma das anteriores'],
  ['TCP', 'UDP', 'Todas las anteriores'],
  ['TCP', 'UDP', 'Aucune de ces réponses'],
  ['TCP', 'UDP', 'A und B'],
  ['TCP', 'UDP', '以上都不对'],
  ['TCP', 'UDP', 'A和B'],
  ['a) TCP', 'b) UDP', 'c) IP'],
])('%s, %s, %s keep their order', (...choices) => {
  const dealt = deal(8, { questions: [question(1, { choices })] });
  expect(dealt.map((asked) => asked.choices)).toEqual(Array(8).fill(choices));
});

test("a question or the teacher can keep a bank's order, but not the built-in one", () => {
  const orders = (given) => new Set(deal(8, given).map(({ correct }) => correct[0])).size;
  const options = { shuffle: false };
  expect(orders({ questions: [question(1)] })).toBeGreaterThan(1);
  expect(orders({ questions: [question(1, { keepOrder: true })] })).toBe(1);
  expect(orders({ questions: [question(1)], options })).toBe(1);
  expect(orders({ options })).toBeGreaterThan(1);
});

test('order matters to an explanation that names a letter, but not to ordinary words', () => {
  expect(orderMatters(question(1, { explanation: 'Option B is the only one.' }))).toBe(true);
  expect(orderMatters(question(1, { choices: ['A hub and a switch', 'None', 'C'] }))).toBe(false);
});

test('built-in questions follow topic and level, with the key in every place', () => {
  const dealt = deal(40, { options: { topic: 'hardware', level: 'hard' } });
  expect(new Set(dealt.map(({ topic, level }) => `${topic} ${level}`))).toEqual(
    new Set(['hardware hard']),
  );
  expect(new Set(dealt.map(({ correct }) => correct[0]))).toEqual(new Set([0, 1, 2, 3]));
});

test('questions with too many choices are not dealt', () => {
  const questions = [question(1), question(2, { choices: [...'vwxyz'] })];
  const texts = deal(4, { questions, maxChoices: 4 }).map(({ text }) => text);
  expect(texts).toEqual(Array(4).fill('Riddle 1?'));
  expect(() => deal(1, { questions, maxChoices: 3 })).toThrow(
    words('quiz.bank.tooManyChoices', { maxChoices: 3 }),
  );
});

test("in the file's order, every pass follows the file, whatever was missed", () => {
  const questions = QUESTIONS.slice(0, 5);
  const options = { order: 'file', missed: questionId(questions[3]) };
  const texts = deal(10, { questions, options }).map(({ text }) => text);
  expect(texts).toEqual([...questions, ...questions].map(({ text }) => text));
});
