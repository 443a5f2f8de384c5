import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { browserTest, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { classOf, minesBot, tournament } from './support/tournament.ts';
import { words } from './support/words.ts';

/** axe tries to fetch the stylesheet, which a page from a file may not do. */
const AXE_NOISE = /XMLHttpRequest at .*site\.css|ERR_FAILED/;
const NAME = '<img src=x> & "co"';
const STDERR = 'Trace:\n    </script><b>deep</b>';

browserTest('the site works from a file, keeps text as text, and opens the viewer', async () => {
  const crash = `if (turn.turn === 2) { console.error(${JSON.stringify(STDERR)}); process.exit(1); }`;
  const made = classOf({ [`${NAME}.cjs`]: minesBot(crash) });
  tournament(made, ['--games', '2', '--seed', 'a', '--baseline', 'solver', '--out', made.site]);
  const page = await openPage(
    pathToFileURL(path.join(made.site, 'index.html')).href,
    PHONE,
    AXE_NOISE,
  );
  const link = (name) => page.getByRole('link', { name });
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await link(NAME).click();
  expect(await page.locator('pre').textContent()).toBe(STDERR);
  expect(await page.locator('h1').textContent()).toBe(NAME);
  await expectAccessible(page);

  await page.goBack();
  await link(words('tournament.site.worst')).last().click();
  await page.locator('.play').waitFor();
  await page.keyboard.press('End');
  await page.keyboard.press('i');
  expect(await page.locator('.reading pre').textContent()).toBe(STDERR);

  await page.reload();
  await page.getByRole('button', { name: words('menu.menu') }).click();
  expect(await page.locator('.facts dd').first().textContent()).toBe(NAME);

  // The page stays up, as on a slow disk, and its later frames must not leave a second time.
  await page.evaluate(() => {
    window.leavings = [];
    document.getElementById('back').onclick = (event) => {
      event.preventDefault();
      window.leavings.push(event.currentTarget.href);
    };
  });
  await page.getByRole('button', { name: words('play.mainMenu') }).click();
  await page.waitForFunction(() => window.leavings.length > 0);
  await page.keyboard.press('ArrowDown');
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await page.evaluate(() => window.leavings)).toEqual([
    expect.stringMatching(/\/entries\//),
  ]);
});
