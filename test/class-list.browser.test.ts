// A class from its pasted list to its stored report, with phones that pick their names.
import { expect, onTestFinished } from 'vitest';
import { browserTest, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { press } from './support/classroom.ts';
import { startServer } from './support/server.ts';
import { pattern, words } from './support/words.ts';

const OTHERS = Array.from({ length: 198 }, (_, index) => `Zed ${index}`);
const button = (page, name) => page.getByRole('button', { name });

async function pick(phone, typed, name) {
  await phone.getByLabel(words('room.find')).fill(typed);
  await expectAccessible(phone);
  await button(phone, name).click();
  await press(phone, words('class.pick.yes'));
}

browserTest(
  'a wrong pick is undone in mid-game, and the report outlasts the game and a reload',
  async () => {
    const server = await startServer();
    onTestFinished(() => server.stop());
    const host = await openPage(`${server.url}/#/quiz/classes`);
    await press(host, words('class.new'));
    await host.getByLabel(words('class.name')).fill('7B');
    await host
      .getByLabel(words('names.field'))
      .fill(['Silva, Ana', 'Pé, João', ...OTHERS].join('\n'));
    await expectAccessible(host);
    await press(host, words('field.showPreview'));
    await press(host, words('names.save'));
    await button(host, words('class.gradebook')).waitFor();
    const classPage = host.url();
    await host.goto(`${server.url}/#/quiz/host`);
    await host.getByLabel(words('option.mode')).selectOption('party');
    await press(host, words('room.hostOnly'));
    await press(host, words('class.choose'));
    await button(host, '7B').click();
    const link = await host.getByText(/_c\/#\/join/).textContent();

    const phone = await openPage(link, PHONE);
    expect(await phone.getByLabel(words('room.name')).count()).toBe(0);
    await press(phone, words('room.join'));
    await pick(phone, 'silva', 'Ana Silva');
    await phone.getByText(words('room.lobby.waiting')).waitFor();
    await press(host, words('menu.start'));
    await phone.locator('.quiz-choice[aria-disabled="false"]').first().click();
    await host.keyboard.press('Escape');
    await button(host, words('report.open')).waitFor();
    for (const id of ['room.showLobby', 'room.players']) await press(host, words(id));
    await button(host, 'Ana Silva').click();
    for (const id of ['class.undo', 'class.undo.yes']) await press(host, words(id));
    await pick(phone, 'joao', 'João Pé');
    await button(host, 'João Pé').waitFor();

    for (const id of ['menu.back', 'menu.back', 'room.endGame', 'room.end.yes', 'quiz.host.finish'])
      await press(host, words(id));
    await button(host, words('room.toLobby')).first().click();
    await button(host, words('class.chosen', { name: '7B' })).waitFor();
    await button(host, words('report.open')).waitFor();
    await host.reload();
    await press(host, words('report.open'));
    await host.getByText(pattern('quiz.report.heading', { players: 1, asked: 1 })).waitFor();

    const gradebook = await host.context().newPage();
    await gradebook.goto(classPage);
    await press(gradebook, words('class.gradebook'));
    const row = (name) => gradebook.getByRole('row', { name }).textContent();
    expect(await row('João Pé')).toMatch(/0%/);
    expect(await row('Ana Silva')).not.toMatch(/%/);
  },
);
