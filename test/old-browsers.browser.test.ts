import { expect, test } from 'vitest';
import { tooNewInScript, tooNewInStyles } from '../scripts/browsers.js';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { browserTest, openPage, PHONE } from './support/browser.ts';

/** Runs in the page. What Safari 15.0 lacks, of all that we or our libraries call. */
function makeOld() {
  const lists = [Array.prototype, Object.getPrototypeOf(Uint8Array.prototype), String.prototype];
  const methods = 'at findLast findLastIndex toSorted toReversed toSpliced with'.split(' ');
  for (const list of lists) for (const name of methods) delete list[name];
  for (const name of ['structuredClone', 'reportError', 'OffscreenCanvas']) delete window[name];
  delete CanvasRenderingContext2D.prototype.roundRect;
  delete Object.hasOwn;
  delete AbortSignal.timeout;
  delete URL.canParse;
  delete HTMLDialogElement.prototype.showModal;
  delete window.HTMLDialogElement;
  const construct = (Native, given, Subclass) => {
    if (/\(\?<[=!]/.test(given[0])) throw new SyntaxError('invalid group specifier name');
    return Reflect.construct(Native, given, Subclass);
  };
  const apply = (Native, _, given) => construct(Native, given, Native);
  window.RegExp = new Proxy(RegExp, { construct, apply });
}

browserTest('every game opens and pauses without the newer APIs', async () => {
  const page = await openPage('', PHONE);
  await page.addInitScript(makeOld);
  await page.reload();
  await page.locator('.home').waitFor();
  expect(await page.evaluate(() => 'a1 b2'.replace(new RegExp(`(?<=${'b'})\\d`), '!'))).toBe(
    'a1 b!',
  );
  for (const { id } of BUILT_IN_GAMES.manifests) {
    await page.goto(`${page.url().split('#')[0]}#/${id}?seed=old`);
    await page.locator('.board > *').first().waitFor();
    await page.locator('.command-menu').tap();
    await page.locator('dialog[open] + .backdrop').waitFor();
    await page.goto(`${page.url().split('#')[0]}#/records`);
    await page.locator('.page h1').waitFor();
  }
});

browserTest('a browser below the floor is told so, and no other', async () => {
  const page = await openPage('');
  expect(await page.locator('.too-old').isVisible()).toBe(false);
  await page.route('**/*.css', async (route) => {
    const css = await (await route.fetch()).text();
    const body = css.replace(/@supports \(aspect-ratio/, '@supports (unknown');
    await route.fulfill({ body, contentType: 'text/css' });
  });
  await page.reload();
  expect(await page.locator('.too-old').isVisible()).toBe(true);
  expect(await page.locator('#app').isVisible()).toBe(false);
});

test('the check names what is too new, and passes what is old or guarded', () => {
  const script = 'Object.groupBy(a.map(f)); a.union(b); c.roundRect(); d.showPicker?.();';
  expect(tooNewInScript(script)).toEqual(['Object.groupBy', 'union', 'roundRect']);
  const css = `a:has(b) { scale: 2; width: 1cqw; height: 1vh; height: 1dvh }
    @container (width > 0) { a { color: color-mix(in srgb, red, blue) } }
    @supports (rotate: 1deg) { a { rotate: 1deg } }`;
  expect(tooNewInStyles(css)).toEqual([':has', 'scale', 'cqw', '@container', 'color-mix()']);
});
