import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BUILT_IN_QUESTIONS, builtInQuestionsIn } from './built-in.ts';
import { TOPICS } from './selection.ts';

const LEVELS = ['easy', 'medium', 'hard'];
const CHANCE = 1 / 4;

const TRANSLATED = fs
  .readdirSync(new URL('translations', import.meta.url))
  .map((name) => name.replace('.json', ''));
const BANKS = await Promise.all(
  ['en', ...TRANSLATED].map(async (tag) => [tag, await builtInQuestionsIn(tag)]),
);

const repeats = (texts) => texts.filter((text, index) => texts.indexOf(text) !== index);
const longWords = (text) => text.toLowerCase().match(/\p{sc=Latin}{4,}|\p{sc=Han}/gu) ?? [];

const longest = (choice) => choice.length;
const shortest = (choice) => -choice.length;
const mostEchoing = (choice, text) =>
  longWords(choice).filter((word) => longWords(text).includes(word)).length;

/** The indexes of the choices that tie for the highest score. */
function favourites({ text, choices }, score) {
  const scores = choices.map((choice) => score(choice, text));
  return [...scores.keys()].filter((index) => scores[index] === Math.max(...scores));
}

function shareWonOutright(bank, score) {
  const won = bank.filter((question) => {
    const picks = favourites(question, score);
    return picks.length === 1 && question.correct.includes(picks[0]);
  });
  return won.length / bank.length;
}

/** The share that a player gets right by taking the highest score and guessing between ties. */
function shareWonByGuessing(bank, score) {
  const chances = bank.map((question) => {
    const picks = favourites(question, score);
    return picks.includes(question.correct[0]) ? 1 / picks.length : 0;
  });
  return chances.reduce((sum, chance) => sum + chance) / bank.length;
}

describe.each(BANKS)('the built-in questions in %s', (_tag, bank) => {
  const textsWhere = (isFaulty) => bank.filter(isFaulty).map(({ text }) => text);

  it('number at least 240', () => {
    expect(bank.length).toBeGreaterThanOrEqual(240);
  });

  it.each(TOPICS)('include ten or more at each level of $value', ({ value }) => {
    for (const level of LEVELS) {
      const found = bank.filter((question) => question.topic === value && question.level === level);
      expect(found.length, level).toBeGreaterThanOrEqual(10);
    }
  });

  it('have four different choices, one of them right', () => {
    expect(textsWhere(({ choices }) => choices.length !== 4)).toEqual([]);
    expect(textsWhere(({ choices }) => repeats(choices).length > 0)).toEqual([]);
    expect(
      textsWhere(({ choices, correct }) => correct.length !== 1 || !choices[correct[0]]),
    ).toEqual([]);
  });

  it('repeat no question or explanation', () => {
    expect(repeats(bank.map(({ text }) => text.toLowerCase()))).toEqual([]);
    expect(repeats(bank.map(({ explanation }) => explanation))).toEqual([]);
  });

  it('keep within the length limits', () => {
    const fits = (text, limit) => text.trim() !== '' && text.length <= limit;
    expect(textsWhere(({ text }) => !fits(text, 150))).toEqual([]);
    expect(textsWhere(({ choices }) => !choices.every((choice) => fits(choice, 60)))).toEqual([]);
    expect(textsWhere(({ explanation }) => !fits(explanation, 200))).toEqual([]);
  });

  it('have no choice that refers to the others, since choices are shuffled', () => {
    const refersToOthers = (choice) => /of (the above|these)/i.test(choice);
    expect(textsWhere(({ choices }) => choices.some(refersToOthers))).toEqual([]);
  });

  describe.each([
    ['longest', longest],
    ['shortest', shortest],
    ['most like the question', mostEchoing],
  ])('give nothing away by which choice is %s', (_name, score) => {
    it('it is right outright no more often than chance', () => {
      expect(shareWonOutright(bank, score)).toBeLessThanOrEqual(CHANCE);
    });

    it('always picking it scores within five points of chance', () => {
      expect(Math.abs(shareWonByGuessing(bank, score) - CHANCE)).toBeLessThan(0.05);
    });
  });
});

it.each(BANKS.slice(1))('the questions in %s follow the English ones', (_tag, bank) => {
  const place = ({ topic, level }) => `${topic} ${level}`;
  expect(bank.map(place)).toEqual(BUILT_IN_QUESTIONS.map(place));
  for (const [index, { text, choices }] of BUILT_IN_QUESTIONS.entries()) {
    expect(bank[index].text).not.toBe(text);
    // A choice that needed no translation shows that the order, and so the key, is the same.
    const moved = choices.filter((one, at) => ![-1, at].includes(bank[index].choices.indexOf(one)));
    expect(moved, text).toEqual([]);
  }
});
