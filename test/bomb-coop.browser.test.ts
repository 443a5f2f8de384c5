import { expect } from 'vitest';
import { browserTest, expectAccessible, openPage, PHONE, PLAIN_HOST } from './support/browser.ts';
import { linkOn } from './support/room-screens.ts';
import { launch } from './support/terminal.ts';
import { words } from './support/words.ts';

browserTest('a coordinator in a terminal chats with a reader on a phone', async () => {
  const host = launch(['host', 'bomb', '--port', '0', '--name', 'Ana']);
  const page = await openPage((await linkOn(host)).replace('127.0.0.1', PLAIN_HOST), PHONE);
  await page.getByLabel(words('room.name')).fill('Bo');
  await page.getByRole('button', { name: words('room.join'), exact: true }).click();
  await host.waitFor(words('room.lobby.ready'));
  host.press('enter');
  await host.waitFor(words('bomb.chat.invitation'));
  await page.getByLabel(words('bomb.chat.message')).waitFor();

  host.press('tab', ...'<b>quick?', 'enter');
  await page.getByRole('log').getByText('<b>quick?').waitFor();
  await page.getByRole('button', { name: words('bomb.fuse.title') }).tap();
  await page.getByLabel(words('bomb.chat.message')).fill('Which colour?');
  await page.getByRole('button', { name: words('bomb.chat.say') }).tap();
  expect(await host.waitFor((text) => text.includes('Bo: Which colour?') && text)).not.toContain(
    words('bomb.manual'),
  );
  expect(await page.getByLabel(words('bomb.modules')).count()).toBe(0);
  await expectAccessible(page);
});

browserTest('in a page, Tab goes to the chat, which keeps the keys between lines', async () => {
  const page = await openPage('bomb/host');
  await page.getByLabel(words('room.name')).fill('Ana');
  await page.locator('.button.primary').click();
  const reader = await openPage(`join/${await page.locator('.room-code').textContent()}`, PHONE);
  await reader.getByLabel(words('room.name')).fill('Bo');
  await reader.getByRole('button', { name: words('room.join'), exact: true }).click();
  await page.getByText(words('room.lobby.ready')).waitFor();
  await page.getByRole('button', { name: words('menu.start') }).click();
  await page.getByLabel(words('bomb.chat.message')).waitFor();

  await page.keyboard.type('M2');
  await page.keyboard.press('Tab');
  await page.keyboard.type('red\nfive\n');
  const said = () => reader.getByRole('log').locator('p').allTextContents();
  await expect.poll(said).toEqual(['Ana: red', 'Ana: five']);
  await page.keyboard.press('Tab');
  await page.keyboard.type(':p');
  await expect.poll(() => page.locator('.bomb-line input').inputValue()).toBe('M2:p');
  expect(await page.locator('.bomb-working').count()).toBe(0);
});

/** Types into the focused input as an IME does: `spelling` first, and then the text chosen. */
async function startComposing(page, spelling) {
  const devTools = await page.context().newCDPSession(page);
  const [selectionStart, selectionEnd] = [spelling.length, spelling.length];
  await devTools.send('Input.imeSetComposition', { text: spelling, selectionStart, selectionEnd });
  const enter = { type: 'rawKeyDown', key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 229 };
  await devTools.send('Input.dispatchKeyEvent', enter);
  await page.evaluate(() => new Promise((done) => setTimeout(done, 250)));
  return (text) => devTools.send('Input.insertText', { text });
}

browserTest('names and chat are written in Chinese, in a terminal and with an IME', async () => {
  const host = launch(['host', 'bomb', '--port', '0', '--speed', '0.25', '--name', 'Ana']);
  const link = await linkOn(host);
  const page = await openPage(link);
  const name = page.getByLabel(words('room.name'));
  await name.fill('');
  const chooseName = await startComposing(page, 'xiao ming');
  expect(await name.inputValue()).toBe('xiao ming');
  await chooseName('小明');
  await page.keyboard.press('Enter');
  await host.waitFor('小明');

  const guest = launch([]);
  await guest.clickOn(words('room.joinTitle'));
  await guest.waitFor(words('room.name'));
  guest.press(...link, 'enter');
  await guest.waitFor('http:');
  await guest.clickOn(words('room.name'));
  guest.press('王', 'ctrl-u', ...'李华𠮷', 'backspace', 'enter');
  await guest.clickOn(`  ${words('room.join')}  `);
  await host.waitFor(/李华 /);
  host.press('enter');
  await guest.waitFor(words('bomb.chat'));
  guest.press(...'剪红线吗', 'backspace', 'enter');
  await page.getByRole('log').getByText('李华: 剪红线', { exact: true }).waitFor();

  // The spelling runs past the limit, and the text that it stands for does not.
  const [message, filler] = [page.getByLabel(words('bomb.chat.message')), '.'.repeat(197)];
  await message.fill(filler);
  const chooseWords = await startComposing(page, 'ni hao');
  expect(await message.inputValue()).toBe(`${filler}ni hao`);
  await chooseWords('你好');
  await page.keyboard.press('Enter');
  await guest.waitFor('.你好');
  const said = () => page.getByRole('log').locator('p').allTextContents();
  await expect.poll(said).toEqual(['李华: 剪红线', `${words('bomb.you')}: ${filler}你好`]);
});

browserTest('the command line takes composed text as ASCII, and keeps its keys', async () => {
  const page = await openPage('bomb?guide=false&seed=a&speed=0.25');
  const line = page.locator('.bomb-line input');
  await line.click();
  await page.keyboard.type('M2');
  await expect.poll(() => line.inputValue()).toBe('M2');
  const choose = await startComposing(page, 'hao');
  expect(await line.inputValue()).toBe('M2hao');
  await choose('：好ｘ');
  await expect.poll(() => line.inputValue()).toBe('M2:x');
  await page.keyboard.press('Enter');
  await page
    .getByRole('button', { name: `M2 ${words('bomb.module.working', { tedax: 1 })}` })
    .waitFor();
  expect(await line.inputValue()).toBe('');
  await page.keyboard.press('ArrowUp');
  await expect.poll(() => line.inputValue()).toBe('M2:x');

  // M2 is taken, so the command comes back, and what is composed next replaces it.
  await page.keyboard.press('Enter');
  await page.locator('.bomb-selected').waitFor();
  await page.keyboard.insertText('12');
  await expect.poll(() => line.inputValue()).toBe('12');
  for (const key of ['Control+a', 'Control+c', '3', 'Control+v']) await page.keyboard.press(key);
  await expect.poll(() => line.inputValue()).toBe('312');
});
