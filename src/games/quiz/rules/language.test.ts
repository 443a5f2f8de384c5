import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { back, enter, open, pass, restart } from '../../../../test/support/memory-room.ts';
import { requestFor } from '../../../engine/headless.ts';
import { BUILT_IN_QUESTIONS, builtInQuestionsIn } from '../questions/built-in.ts';
import { quiz } from './game.ts';
import { createHouse } from './house.ts';
import { bankOf, QUESTIONS } from './quiz.fixture.ts';

const FRENCH = await builtInQuestionsIn('fr');
const indexIn = (bank, { text }) => bank.findIndex((question) => question.text === text);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function firstQuestion(language, files = {}) {
  const house = createHouse({ ...requestFor(quiz, { files }), language });
  return (await house.next({ phase: 'deal', turn: 1, setup: { maxChoices: 8 } })).question;
}

test('nothing is dealt to a game that ended while its questions loaded', async () => {
  const house = createHouse({ ...requestFor(quiz, {}), language: 'fr' });
  const state = { phase: 'deal', turn: 1, setup: { maxChoices: 8 } };
  const dealing = house.next(state);
  state.phase = 'podium';
  await expect(dealing).resolves.toBeUndefined();
});

test('a seed deals the same question, with the same key, in every language', async () => {
  const [english, french] = [await firstQuestion(undefined), await firstQuestion('fr')];
  expect(indexIn(FRENCH, french)).toBe(indexIn(BUILT_IN_QUESTIONS, english));
  expect(french.correct).toEqual(english.correct);
  expect(await firstQuestion('tlh')).toEqual(english);
});

test("a teacher's own bank is asked as it is written", async () => {
  const files = { bank: bankOf(QUESTIONS) };
  expect(await firstQuestion('fr', files)).toEqual(await firstQuestion(undefined, files));
});

test("a room deals in its host's language, even after a restart", async () => {
  await open('quiz', { mode: 'party' });
  const host = enter('Prof');
  host.say({ type: 'start', language: 'fr' });
  await pass();
  await restart();
  const again = back(host);
  await pass(5000);
  expect(indexIn(FRENCH, again.view.question)).toBeGreaterThanOrEqual(0);
});
