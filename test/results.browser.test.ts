import { expect } from 'vitest';
import { browserTest, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { words } from './support/words.ts';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };

browserTest(
  'a win is celebrated, and a double tap on its one main button goes no further',
  async () => {
    const page = await openPage('mines?size=custom&width=5&height=5&mines=1&seed=a', SMALL_PHONE);
    await page.locator('.board > *').first().waitFor();
    await page.keyboard.press('Space');
    await page.locator('.confetti').waitFor();
    const main = page.locator('dialog.won .primary');
    expect(await main.textContent()).toContain(words('play.again'));
    await expectAccessible(page);
    const { x, y, width, height } = await main.boundingBox();
    const finger = await page.context().newCDPSession(page);
    // The times are given, so that a busy machine does not make two taps of it.
    const start = Date.now() / 1000;
    const tapAfter = async (seconds) => {
      const touch = (type, touchPoints) =>
        finger.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + seconds });
      await touch('touchStart', [{ x: x + width / 2, y: y + height / 2 }]);
      await touch('touchEnd', []);
    };
    await tapAfter(0);
    await main.waitFor({ state: 'detached' });
    const presses = await page.locator('.play').evaluateHandle((play) => {
      const seen = [];
      for (const type of ['pointerdown', 'click'])
        play.addEventListener(type, () => seen.push(type), true);
      return seen;
    });
    await tapAfter(0.2);
    expect(await presses.jsonValue()).toEqual([]);
    await tapAfter(1);
    await expect.poll(() => presses.jsonValue()).toContain('pointerdown');
  },
);

browserTest(
  'with reduced motion the cup stands still, and a held key presses nothing',
  async () => {
    const page = await openPage('mines?size=custom&width=5&height=5&mines=1&seed=a', {
      reducedMotion: 'reduce',
    });
    await page.locator('.board > *').first().waitFor();
    await page.keyboard.down('Space');
    await page.locator('dialog.won .pixel-art').waitFor();
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    await page.waitForTimeout(200);
    expect(await page.locator('dialog.won').isVisible()).toBe(true);
  },
);
