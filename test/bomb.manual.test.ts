import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { browserTest, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { run, scratchFolder } from './support/cli.ts';
import { words } from './support/words.ts';

test('the manual is printed for a rule seed, as text or as a page', () => {
  expect(run(['bomb', 'manual']).stdout).toContain('9  5  2  6  8  1  7  3  4');
  expect(run(['bomb', 'manual', '--rules', 'otter']).stdout).toContain('9  8  4  7  2  3  1  5  6');
  const file = path.join(scratchFolder(), 'manual.html');
  expect(run(['bomb', 'manual', '--out', file])).toMatchObject({
    status: 0,
    stdout: `${words('bomb.manual.wrote', { out: file })}\n`,
  });
  expect(fs.readFileSync(file, 'utf8')).toBe(run(['bomb', 'manual', '--html']).stdout);
});

browserTest('the page prints on one side of A4 or Letter, even in French', async () => {
  const page = await openPage('');
  await page.goto('about:blank');
  await page.setContent(
    run(['bomb', 'manual', '--html', '--rules', 'otter', '--lang', 'fr']).stdout,
  );
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

browserTest('the manual is searched on a phone', async () => {
  const page = await openPage('bomb?guide=false&mode=training&seed=a', PHONE);
  const manual = page.getByRole('region', { name: words('bomb.manual') });
  await manual.getByRole('button', { name: words('bomb.search') }).tap();
  await manual.getByRole('textbox').pressSequentially(words('bomb.compass.note').slice(0, 20));
  await manual.getByText(`${words('bomb.compass.title')}:`).waitFor();
  await expectAccessible(page);
  await manual.getByRole('button', { name: words('bomb.search.done') }).tap();
  await manual.getByRole('button', { name: words('bomb.compass.title'), pressed: true }).waitFor();
  expect(await page.locator('.bomb-line input').inputValue()).toBe('');
});

browserTest('the last seconds stand still for those who ask for reduced motion', async () => {
  const page = await openPage('bomb?guide=false&mode=custom&clock=10&workMin=1&speed=0.25');
  await page.locator('.bomb-countdown').waitFor();
  const animation = () =>
    page.evaluate(() => getComputedStyle(document.querySelector('.bomb-countdown')).animationName);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await animation()).toBe('bomb-beat');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await animation()).toBe('none');
});
