import { expect, test } from 'vitest';
import { openArcade } from '../../../../test/support/arcade.ts';
import { toReplay, verifyReplay } from '../../../engine/replay.ts';
import { quiz } from '../rules/game.ts';
import { bankOf, question } from '../rules/quiz.fixture.ts';

const BANK = bankOf(Array.from({ length: 300 }, (_, number) => question(number)));

async function openQuiz() {
  const app = openArcade();
  const loaded = await app.shell.games.load('quiz');
  loaded.files.set('bank', { name: 'bank', content: BANK });
  const asked = async () => {
    while (app.view().phase !== 'question') await app.wait(100);
    return app.view().question.text;
  };
  const play = async (options = {}, start = {}) => {
    await app.shell.launcher.play(loaded, loaded.optionsFrom(options), start);
    return asked();
  };
  const answer = async (right) => {
    const choice = app.view().question.choices.findIndex((c) => (c === 'Bullseye') === right);
    app.press(String(choice + 1));
    while (app.view().phase === 'question') await app.wait(100);
  };
  return { ...app, loaded, asked, play, answer };
}

test.each(['classic', 'party'])('%s: a missed question returns until it is right', async (mode) => {
  const { play, answer, loaded } = await openQuiz();
  const missed = await play({ mode });
  await answer(false);
  expect(await play({ mode })).toBe(missed);
  await answer(false);
  expect(await play({ mode })).toBe(missed);
  await answer(true);
  expect(loaded.memory().missed).toBe('');
});

test('seeds, the daily game, two players and the switch bring nothing back', async () => {
  const { play, answer, shell, loaded } = await openQuiz();
  const seeded = await play({}, { seed: 'a' });
  await play({}, { seed: 'b' });
  await answer(false);
  expect(await play({}, { seed: 'a' })).toBe(seeded);
  for (const start of [
    () => play({ practice: false }),
    () => play({ opponent: 'human' }),
    () => shell.launcher.daily(loaded),
  ]) {
    await start();
    expect(shell.nav.running.options.missed).toBe('');
  }
});

test('a game with practice has a replay that holds, and a link that repeats it', async () => {
  const { play, answer, shell } = await openQuiz();
  const missed = await play();
  await answer(false);
  await play();
  await answer(true);
  const { match, options } = shell.nav.running.context.parts;
  const replay = toReplay(match, options);
  expect(verifyReplay(quiz, replay).match.clone().position).toBe(match.position);
  expect(await play(replay.options, { seed: replay.seed })).toBe(missed);
});
