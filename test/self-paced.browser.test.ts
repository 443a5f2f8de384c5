import { expect, onTestFinished } from 'vitest';
import { OF_KIND } from '../src/games/quiz/questions/kinds/kinds.fixture.ts';
import { bankOf, question } from '../src/games/quiz/rules/quiz.fixture.ts';
import { browserTest, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { drop, press, tapUntil } from './support/classroom.ts';
import { startServer } from './support/server.ts';
import { pattern, words } from './support/words.ts';

const BANK = JSON.stringify(bankOf([question(1), OF_KIND.text]));

async function setHomework(url) {
  const host = await openPage(`${url}/#/quiz/host`);
  await host.getByLabel(words('option.mode')).selectOption('self-paced');
  await drop(host, 'week3.json', BANK);
  await press(host, words('field.useFile'));
  await press(host, words('room.hostOnly'));
  await press(host, words('menu.options'));
  await host.getByLabel(words('quiz.option.keys')).selectOption('at-end');
  await host.getByLabel(words('quiz.option.order')).selectOption('file');
  await press(host, words('menu.back'));
  await press(host, words('room.date.title'));
  await host.getByLabel(words('room.date.field')).fill('3/4');
  await press(host, words('room.date.set'));
  await host.getByText(pattern('room.date.ambiguous')).first().waitFor();
  await host.getByLabel(words('room.date.field')).fill('tomorrow 17:00');
  await press(host, words('room.date.set'));
  await host.getByText('17:00').first().waitFor();
  const code = await host.locator('.room-code').textContent();
  await press(host, words('menu.start'));
  await host.getByText(words('quiz.paced.nobodyYet')).waitFor();
  return { host, code };
}

browserTest('a phone does homework in two sittings, and the teacher sees each answer', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const { host, code } = await setHomework(server.url);
  const phone = await openPage(`${server.url}/#/join/${code}`, PHONE);
  const button = (id) => phone.getByRole('button', { name: words(id), exact: true });
  const saved = phone.getByText(words('quiz.paced.saved'));
  await phone.getByLabel(words('room.name')).fill('Zoë');
  await phone.keyboard.press('Enter');
  await button('quiz.paced.begin').waitFor();
  await tapUntil(button('quiz.paced.begin'), phone.getByText('Riddle 1?'));
  await tapUntil(phone.locator('.quiz-choice', { hasText: 'Miss one' }), saved);
  expect(await phone.locator('[data-mark]').count()).toBe(0);

  await phone.reload();
  await tapUntil(button('quiz.paced.next'), phone.getByRole('textbox'));
  await phone.getByRole('textbox').fill('Sampa');
  await tapUntil(button('quiz.key.send'), saved);
  await tapUntil(button('quiz.paced.finish'), button('quiz.paced.review'));
  await host.locator('td[data-cell=wrong]').nth(1).click();
  await host.keyboard.press('a');
  await phone.getByText(words('quiz.score', { right: 1, asked: 2 })).waitFor();
  await button('quiz.paced.review').tap();
  await phone.getByText('Because of reason 1.').waitFor();

  await host.locator('td[data-cell=right]').waitFor();
  await host.locator('td[data-cell=wrong]').click();
  const detail = { name: 'Zoë', given: 'Miss one', state: words('quiz.grid.wrong') };
  await host.getByText(words('quiz.grid.answer', detail)).waitFor();
  expect(await host.locator('td[data-cell]').allTextContents()).toEqual(['✗', '✓']);
  await expectAccessible(host);
});
