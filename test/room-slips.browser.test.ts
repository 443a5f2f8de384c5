import { expect, onTestFinished } from 'vitest';
import { browserTest, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { startServer } from './support/server.ts';
import { words } from './support/words.ts';

const MARIA = 'Maria Eduarda dos Santos';

const press = (page, id, values) =>
  page.getByRole('button', { name: words(id, values), exact: true }).click();
const sees = (page, id, values) => page.getByText(words(id, values)).first().waitFor();

async function joinAs(phone, name) {
  await phone.getByLabel(words('room.name')).fill(name);
  await phone.keyboard.press('Enter');
}

async function party() {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const host = await openPage(`${server.url}/#/quiz/host`);
  await host.getByLabel(words('option.mode')).selectOption('party');
  await press(host, 'room.hostOnly');
  const code = await host.locator('.room-code').textContent();
  const link = `${server.url}/#/join/${code}`;
  // Only the server knows that the room has no class to pick a name from.
  const phone = await openPage(link, PHONE, /409/);
  await joinAs(phone, '  ');
  await sees(phone, 'room.noName');
  await joinAs(phone, MARIA);
  await sees(phone, 'room.lobby.waiting');
  return { host, phone, code, link };
}

async function secondTab(page, link) {
  const tab = await page.context().newPage();
  await tab.goto(link);
  return tab;
}

browserTest('a second scan offers the seat, and a teacher who left is host again', async () => {
  const { host, phone, code, link } = await party();
  await press(await secondTab(phone, link), 'room.carryOn', { name: MARIA, code });
  await sees(phone, 'room.closed.elsewhere');
  const shared = await secondTab(phone, link);
  await joinAs(shared, 'Bo');
  await sees(shared, 'room.lobby.waiting');

  await host.keyboard.press('q');
  await host.keyboard.press('q');
  await sees(host, 'room.leave.ask');
  await expectAccessible(host);
  await press(host, 'room.leave.yes');
  await sees(shared, 'room.hostAway');
  await host.goto(link);
  await press(host, 'room.watch');
  await sees(host, 'room.lobby.ready');
  expect(await host.locator('.roster b').allTextContents()).toEqual([MARIA, 'Bo', 'Host']);
});

browserTest('a removed pupil waits to be let in, and an ended game has a podium', async () => {
  const { host, phone, link } = await party();
  await press(host, 'room.players');
  await host.getByRole('button', { name: MARIA }).click();
  await press(host, 'room.remove');
  await press(host.getByRole('dialog'), 'room.remove');
  await sees(phone, 'room.closed.removed');
  await phone.goto(link);
  await press(phone, 'room.join');
  await sees(phone, 'room.lobby.outside');
  await press(host, 'room.letIn', { name: MARIA });
  await press(host, 'menu.back');
  await press(host, 'menu.start');
  await phone.locator('.quiz-choice').first().waitFor();

  await host.keyboard.press('Escape');
  await press(host, 'room.endGame');
  await press(host, 'room.end.yes');
  await host.locator('.party-podium').getByText(MARIA).waitFor();
});

browserTest('a button stays the same element while the lobby changes around it', async () => {
  const { host } = await party();
  const start = host.getByRole('button', { name: words('menu.start'), exact: true });
  const element = await start.elementHandle();
  const count = () => host.locator('.items > *').count();
  const before = await count();
  await host.locator('#field-teams').fill('2');
  await host.keyboard.press('Tab');
  await expect.poll(count).not.toBe(before);
  expect(await start.evaluate((now, earlier) => now === earlier, element)).toBe(true);
});
