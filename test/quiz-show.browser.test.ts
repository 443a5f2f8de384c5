import { expect, onTestFinished } from 'vitest';
import { question } from '../src/games/quiz/rules/quiz.fixture.ts';
import { browserTest, expectAccessible, openPage } from './support/browser.ts';
import { drop, joinByPhone, press } from './support/classroom.ts';
import { until } from './support/cli.ts';
import { join } from './support/rooms.ts';
import { startServer } from './support/server.ts';
import { words } from './support/words.ts';

const RIVALS = ['Ada', 'Bo', 'Cy', 'Di', 'Ed'];
const QUESTIONS = [1, 2].map((number) => question(number, { seconds: 600 }));

async function openChase(url) {
  const host = await openPage(`${url}/#/quiz/host`);
  await host.getByLabel(words('option.mode')).selectOption('party');
  await drop(host, 'bank.json', JSON.stringify(QUESTIONS));
  await press(host, words('field.useFile'));
  await press(host, words('room.hostOnly'));
  const code = await host.locator('.room-code').textContent();
  await press(host, words('menu.options'));
  await host.getByLabel(words('quiz.option.scoring'), { exact: true }).selectOption('chase');
  await press(host, words('menu.back'));
  return { host, code };
}

function answersOn(page) {
  return page.locator('.quiz-choice').evaluateAll((choices) =>
    choices.map((choice) => ({
      text: choice.textContent,
      colour: getComputedStyle(choice).backgroundColor,
      shape: choice.querySelector('path').getAttribute('d'),
    })),
  );
}

browserTest('a projector and a small phone go from the line-up to the podium', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const { host, code } = await openChase(server.url);
  const rivals = [];
  for (const name of RIVALS) rivals.push(await join(server.url, { lobby: { code } }, { name }));
  const phone = await joinByPhone(server.url, code, 'Zoë');
  await phone.setViewportSize({ width: 360, height: 560 });
  await host.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
  await phone.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  const bothAreAccessible = () => Promise.all([host, phone].map(expectAccessible));
  await press(host, words('menu.start'));

  await press(phone, words('quiz.pawn.red'));
  await host.locator('.party-crowd li[data-hue="red"]', { hasText: 'Zoë' }).waitFor();
  await bothAreAccessible();
  await press(host, words('quiz.host.start'));

  for (const page of [host, phone]) await page.locator('.quiz-choice').first().waitFor();
  const answers = await answersOn(host);
  expect(await answersOn(phone)).toEqual(answers);
  for (const part of ['colour', 'shape']) {
    expect(new Set(answers.map((answer) => answer[part])).size).toBe(4);
  }
  const hidden = (body) => body.scrollHeight - body.clientHeight;
  expect(await phone.locator('.quiz-body').evaluate(hidden)).toBe(0);
  await bothAreAccessible();

  await until(() => rivals.every(({ view }) => view.phase === 'question'));
  const choice = rivals[0].view.question.choices.indexOf('Bullseye');
  for (const rival of rivals) rival.act({ type: 'answer', choice });
  await phone.locator('.quiz-choice', { hasText: 'Miss one' }).tap();
  await host.locator('.party-tag', { hasText: 'Zoë' }).waitFor();
  await phone.locator('.quiz-feedback[data-mark="wrong"]').waitFor();
  const order = await host.locator('.party-standings bdi').allTextContents();
  expect(order.at(-1)).toBe('Zoë');
  expect(await host.locator('.party-tag').allTextContents()).toEqual([`${order[0]}+4`, 'Zoë']);
  const gap = rivals[0].view.me.square - 1;
  expect(await phone.locator('.party-own .quiz-name').textContent()).toBe(
    words('quiz.party.justAhead', { name: order[4], gap }),
  );
  await bothAreAccessible();

  for (const step of ['next', 'end', 'podium']) await press(host, words(`quiz.host.${step}`));
  await host.locator('.party-confetti').waitFor({ state: 'attached' });
  const winners = await host.locator('.party-winner bdi').allTextContents();
  expect(winners).toEqual([order[1], order[0], order[2]]);
  await bothAreAccessible();
});
