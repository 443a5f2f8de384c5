import { expect } from 'vitest';
import { browserTest, expectAccessible, openPage, PHONE, PLAIN_HOST } from './support/browser.ts';
import { linkOn } from './support/room-screens.ts';
import { launch } from './support/terminal.ts';

browserTest('a coordinator in a terminal chats with a reader on a phone', async () => {
  const host = launch(['host', 'bomb', '--port', '0', '--name', 'Ana']);
  const page = await openPage((await linkOn(host)).replace('127.0.0.1', PLAIN_HOST), PHONE);
  await page.getByLabel('Your name').fill('Bo');
  await page.getByRole('button', { name: 'Join', exact: true }).click();
  await host.waitFor('Bo');
  host.press('enter');
  await host.waitFor('Tab to write');
  await page.getByLabel('Message').waitFor();

  host.press('tab', ...'<b>quick?', 'enter');
  await page.getByRole('log').getByText('<b>quick?').waitFor();
  await page.getByRole('button', { name: 'Fuse' }).tap();
  await page.getByLabel('Message').fill('Which colour?');
  await page.getByRole('button', { name: 'Say' }).tap();
  expect(await host.waitFor((text) => text.includes('Bo: Which colour?') && text)).not.toContain(
    'Manual',
  );
  expect(await page.getByLabel('Modules').count()).toBe(0);
  await expectAccessible(page);
});
