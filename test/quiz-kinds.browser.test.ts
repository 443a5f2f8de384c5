import { expect, onTestFinished } from 'vitest';
import { OF_KIND } from '../src/games/quiz/questions/kinds/kinds.fixture.ts';
import { browserTest, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { scratchFile } from './support/cli.ts';
import { startServer } from './support/server.ts';
import { words } from './support/words.ts';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };
const button = (page, id) => page.getByRole('button', { name: words(id), exact: true });

async function loadBank(page, question) {
  const file = await scratchFile('bank.json', JSON.stringify([question]));
  await page.locator('input[type=file]').setInputFiles(file);
  await button(page, 'field.useFile').click();
}

browserTest('a phone composes an answer, which the host shows and then accepts', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const host = await openPage(`${server.url}/#/quiz/host`);
  await host.getByLabel(words('option.mode')).selectOption('party');
  await loadBank(host, OF_KIND.text);
  await button(host, 'room.hostOnly').click();
  const code = await host.locator('.room-code').textContent();
  const phone = await openPage(`${server.url}/#/join/${code}`, SMALL_PHONE);
  await phone.getByLabel(words('room.name')).fill('Zoë');
  await phone.keyboard.press('Enter');
  await phone.getByText(words('room.lobby.waiting')).waitFor();
  await button(host, 'menu.start').click();

  await phone.locator('.quiz-field:focus').waitFor();
  await phone.keyboard.type('q? ');
  const keyboard = await phone.context().newCDPSession(phone);
  await keyboard.send('Input.imeSetComposition', {
    text: '圣保罗',
    selectionStart: 3,
    selectionEnd: 3,
  });
  await expectAccessible(phone);
  await button(phone, 'quiz.key.send').tap();
  await button(host, 'quiz.host.show').waitFor();
  expect(await host.content()).not.toContain('圣保罗');

  await button(host, 'quiz.host.show').click();
  await host.getByText('q? 圣保罗').click();
  await button(host, 'quiz.host.accept').click();
  await phone.locator('.quiz-feedback', { hasText: words('quiz.feedback.right') }).waitFor();
  await expectAccessible(host);
  await button(host, 'quiz.host.retract').click();
  await phone.locator('.quiz-feedback', { hasText: words('quiz.feedback.wrong') }).waitFor();
});
