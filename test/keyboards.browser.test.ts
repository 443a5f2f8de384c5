// Keys as a French or a Chinese keyboard sends them.

import { expect } from 'vitest';
import { parseCode } from '../src/rooms/protocol.ts';
import { browserTest, openPage } from './support/browser.ts';
import { words } from './support/words.ts';

const SHIFT = 8;

async function keyboardOf(page) {
  const devTools = await page.context().newCDPSession(page);
  return (code, key, modifiers = 0) =>
    devTools.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key, text: key, modifiers });
}

browserTest('on AZERTY a digit key works with or without Shift', async () => {
  const page = await openPage('locks?level=lost-update');
  const press = await keyboardOf(page);
  await page.locator('.locks-thread').first().waitFor();
  await press('Digit1', '&');
  await press('Digit2', '2', SHIFT);
  await expect.poll(() => page.locator('.locks-says').allTextContents()).toEqual(['0', '0']);
});

browserTest("Bomb's commands follow the letters of AZERTY, not their places", async () => {
  const page = await openPage('bomb?guide=false');
  const press = await keyboardOf(page);
  const line = page.getByRole('textbox', { name: words('bomb.line') });
  await line.waitFor();
  await press('Semicolon', 'm');
  await press('Digit1', '1', SHIFT);
  await press('Period', ':');
  await press('KeyP', 'p');
  await expect.poll(() => line.inputValue()).toMatch(/^m1:p$/i);
});

browserTest(
  'the wide marks and letters of a Chinese keyboard count as the usual ones',
  async () => {
    const page = await openPage('mines');
    await page.getByText(words('mines.status.time')).waitFor();
    await (await keyboardOf(page))('Slash', '？', SHIFT);
    await page.getByRole('heading', { name: words('help.keys'), exact: true }).waitFor();
    expect(parseCode('ｂｃｄ－２３４')).toBe('BCD234');
  },
);
