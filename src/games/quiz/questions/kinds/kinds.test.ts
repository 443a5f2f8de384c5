import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Random } from '../../../../engine/random.ts';
import { questionSchema, reasonFor } from '../schema.ts';
import { shuffleChoices } from '../shuffle.ts';
import { groupAnswers, kindOf, rightAnswerOf } from './index.ts';
import { OF_KIND } from './kinds.fixture.ts';
import { readingsOf } from './numeral.ts';

const isRight = (question, given) => kindOf(question).isRight(question, given);
const accepting = (accepted, exact) => ({ kind: 'text', choices: [accepted], correct: [0], exact });

test.each([
  ['São Paulo', '  sÃO   paulo ', true],
  ['São Paulo', 'Sa\u0303o\u00a0Paulo\u200b', true],
  ['São Paulo', 'Sao Paulo', false],
  ['São Paulo', 'São', false],
  ['Straße', 'STRASSE', true],
  ['İzmir', 'izmir', true],
  ['北京', '北\u3000京', true],
  ['TCP/IP', 'ｔｃｐ ／ ｉｐ', true],
  ["Moore's law", 'moore’s law', true],
  ['1 2', '12', false],
  ['*fuel*oxygen*', 'Fuel, heat and oxygen.', true],
  ['*fuel*oxygen*', 'oxygen and fuel', false],
  ['ab*ba', 'aba', false],
  ['a.c', 'abc', false],
  ['2\\*3', '2 * 3', true],
  ['2\\*3', '2x3', false],
  ['*', '*', true],
  ['*', 'x', false],
  [`${'a*'.repeat(200)}b`, 'a'.repeat(500), false],
])('text %#: the key %j takes %j: %s', (accepted, text, right) => {
  expect(isRight(accepting(accepted), { text })).toBe(right);
});

test('an exact text minds case and inner spaces, but not Unicode form or the ends', () => {
  const marks = [' Cafe\u0301 X ', 'café x', 'CaféX'].map((text) =>
    isRight(accepting('Café X', true), { text }),
  );
  expect(marks).toEqual([true, false, false]);
});

test.each([
  ['3,14', [3.14]],
  [' −.5 ', [-0.5]],
  ['１２。５', [12.5]],
  ['٣٫٥', [3.5]],
  ['6.02E23', [6.02e23]],
  ['3/4', [0.75]],
  ['1,234.5', [1234.5]],
  ['1.234,5', [1234.5]],
  ['1\u202f000\u202f000', [1e6]],
  ['1.500', [1.5]],
  ['0,125', [0.125]],
  ['1,500', [1.5, 1500]],
  ...['', '-', '1/0', '10²', '0x10', '1e999', '1,2,3', '12 kg'].map((text) => [text, []]),
])('%j reads as %j', (text, readings) => {
  expect(readingsOf(text)).toEqual(readings);
});

test('a tolerance includes its ends, and no more', () => {
  const question = { kind: 'number', choices: ['0.3'], correct: [0], tolerance: 0.1 };
  const marks = ['0.4', '0,2', '0.4000001', '-0.3'].map((text) => isRight(question, { text }));
  expect(marks).toEqual([true, true, false, false]);
});

test.each([
  ['all', { choices: [1, 0] }, true],
  ['all', { choices: [0] }, false],
  ['all', { choices: [0, 1, 2] }, false],
  ['order', { choices: [0, 1, 3, 2] }, false],
  ['match', { choices: [0, 1, 0] }, true],
  ['match', { choices: [0, 1, 2] }, false],
])('%s: %j is right: %s', (kind, given, right) => {
  expect(isRight(OF_KIND[kind], given)).toBe(right);
});

test('items that read the same stand for each other', () => {
  const question = { kind: 'order', choices: ['la', 'di', 'la'], correct: [0, 1, 2] };
  expect(isRight(question, { choices: [2, 1, 0] })).toBe(true);
});

test.each([
  ['all', { choice: 0 }, 'pickSome'],
  ['all', { choices: [0, 0] }, 'pickSome'],
  ['all', { choices: [4] }, 'noChoice'],
  ['order', { choices: [0, 1, 2, 2] }, 'placeAll'],
  ['match', { choices: [0, 1] }, 'matchAll'],
  ['text', { text: ' \u200b' }, 'typeText'],
  ['number', { text: 'pi' }, 'typeNumber'],
])('%s refuses %j', (kind, given, id) => {
  expect(kindOf({ kind }).whyNot(OF_KIND[kind], given).id).toBe(`quiz.refusal.${id}`);
});

test.each([
  ['all', 'two + three'],
  ['text', 'São Paulo / Sao Paulo'],
  ['number', '3.14159 ± 0.005'],
  ['order', 'nibble → byte → sector → track'],
  ['match', 'HTTP → pages; SSH → shells; HTTPS → pages'],
])('%s describes its key, and takes every guess', (kind, key) => {
  const question = v.parse(questionSchema, OF_KIND[kind]);
  expect(rightAnswerOf(question)).toBe(key);
  const rules = kindOf(question);
  const random = new Random(kind);
  const guesses = Array.from({ length: 50 }, () => rules.guess(question, random));
  expect(guesses.filter((guess) => rules.whyNot(question, guess))).toEqual([]);
});

test('a shuffled order keeps its key, and comes in every order but the solved one', () => {
  const random = new Random('deals');
  const deals = Array.from({ length: 400 }, () => shuffleChoices(OF_KIND.order, random));
  expect(new Set(deals.map(rightAnswerOf))).toEqual(new Set([rightAnswerOf(OF_KIND.order)]));
  const orders = new Set(deals.map(({ choices }) => choices.join()));
  expect([orders.size, orders.has(OF_KIND.order.choices.join())]).toEqual([23, false]);
});

test('answers that count as one are grouped, commonest first', () => {
  const answers = ['3.14', '3', '3,0', '3,140', '3.00'].map((text) => ({ text }));
  expect(groupAnswers(OF_KIND.number, answers).slice(0, 2)).toEqual([
    { text: '3', count: 3, right: false },
    { text: '3.14', count: 1, right: true },
  ]);
});

test.each([
  ['all', { kind: 'essay' }, 'kind'],
  ['number', { choices: ['pi'] }, 'notOneNumber'],
  ['number', { choices: ['1,000'] }, 'unclearComma'],
  ['number', { tolerance: -1 }, 'tolerance'],
  ['order', { correct: [0, 1, 2, 2] }, 'unordered'],
  ['match', { correct: [0, 1] }, 'unpaired'],
  ['text', { choices: Array(51).fill('a') }, 'manyAccepted'],
])('%s with %j is skipped', (kind, changes, id) => {
  const { issues } = v.safeParse(
    questionSchema,
    { ...OF_KIND[kind], ...changes },
    { abortEarly: true },
  );
  expect(reasonFor(issues[0]).id).toBe(`quiz.skip.${id}`);
});
