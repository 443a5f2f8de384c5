import { expect, onTestFinished } from 'vitest';
import { browserTest, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { drop, joinByPhone, press } from './support/classroom.ts';
import { scratchFile } from './support/cli.ts';
import { startServer } from './support/server.ts';
import { words } from './support/words.ts';

const CODE = `def f(n):\n    if n:\n        return ${'n + '.repeat(20)}1`;
const ROW = `|${' 123456789 |'.repeat(8)}`;
const ASKED = { text: 'plain form', choices: ['yes', 'no'], correct: [0], explanation: 'so' };

const overflow = (one) => one.scrollWidth - one.clientWidth;

/** Plays a bank of one question, up to where it is asked. */
async function ask(question, prepare = () => {}) {
  const page = await openPage('quiz/options', PHONE);
  await page.evaluate(prepare);
  const bank = scratchFile('bank.json', JSON.stringify([question]));
  await page.locator('input[type=file]').setInputFiles(bank);
  await page.getByRole('button', { name: words('field.useFile') }).click();
  await page.getByRole('button', { name: words('menu.start'), exact: true }).click();
  await page.locator('.quiz-choice[aria-disabled=false]').first().waitFor();
  return page;
}

/** Which of the two libraries are in the scripts that the page has loaded, by a string of each. */
function librariesIn(page) {
  return page.evaluate(async () => {
    const urls = performance.getEntriesByType('resource').map(({ name }) => name);
    const scripts = urls.filter((url) => url.endsWith('.js'));
    const code = await Promise.all(scripts.map(async (url) => (await fetch(url)).text()));
    const has = (sign) => code.some((text) => text.includes(sign));
    return { markdown: has('code_inline'), maths: has('tml-display') };
  });
}

browserTest('a bank of plain choices loads no maths or Markdown code', async () => {
  const page = await ask({ ...ASKED, text: '$5 and $6, <br> **a**' });
  expect(await page.locator('.quiz h2').textContent()).toBe('$5 and $6, <br> **a**');
  expect(await librariesIn(page)).toEqual({ markdown: false, maths: false });
});

browserTest('long code and a wide table fit a phone, and load no maths', async () => {
  const table = [ROW, ROW.replace(/\d+/g, '-'), ROW].join('\n');
  const page = await ask({ ...ASKED, rich: { text: `\`\`\`\n${CODE}\n\`\`\`\n${table}` } });
  expect(await page.locator('.quiz pre').textContent()).toBe(`${CODE}\n`);
  expect(await page.locator('.quiz td').count()).toBe(8);
  expect(await page.locator('.quiz-body').evaluate(overflow)).toBe(0);
  expect(await page.locator('.quiz pre').evaluate(overflow)).toBe(0);
  expect(await librariesIn(page)).toEqual({ markdown: true, maths: false });
  await expectAccessible(page);
});

browserTest('formulas are MathML, and nothing in rich text runs or loads', async () => {
  const unsafe = '<img src=x onerror=alert(1)> [a](/b) ![c](/d) \\(\\href{/e}{f}\\) \\(\\ref{g}\\)';
  const rich = { text: `\\(\\frac{1}{2'}\\) ${unsafe}`, choices: ['$x^2$'], explanation: '**so**' };
  const page = await ask({ ...ASKED, rich });
  await page.locator('.quiz h2 math mfrac').waitFor();
  expect(await page.locator('.quiz h2').textContent()).toBe(`12′ ${unsafe}`);
  expect(await page.locator('.quiz-body :is(a, img, [href], [src])').count()).toBe(0);
  await page.locator('.quiz-choice:has(msup)').tap();
  expect(await page.locator('.quiz-feedback .quiz-rich strong').textContent()).toBe('so');
  expect(await librariesIn(page)).toEqual({ markdown: true, maths: true });
});

browserTest('a browser without MathML shows the plain form of a formula', async () => {
  const rich = { text: '\\(x^2\\)', choices: ['`yes`'] };
  const page = await ask({ ...ASKED, rich }, () => delete window.MathMLElement);
  await page.locator('.quiz-choice code').waitFor();
  expect(await page.locator('.quiz h2').innerHTML()).toBe(ASKED.text);
});

browserTest('a projector is fitted again once its formulas are drawn', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const host = await openPage(`${server.url}/#/quiz/host`);
  await host.getByLabel(words('option.mode')).selectOption('party');
  const choices = [1, 2, 3, 4].map((n) => `\\(\\frac{\\frac{${n}}{5}}{\\frac{6}{7}}\\)`);
  const text = `\\[${'x^2+'.repeat(16)}1\\]`;
  await drop(host, 'bank.json', JSON.stringify([{ text, choices, correct: [0] }]));
  await press(host, words('field.useFile'));
  await press(host, words('room.hostOnly'));
  await joinByPhone(server.url, await host.locator('.room-code').textContent(), 'Ana');
  await press(host, words('menu.start'));
  await host.locator('.quiz-choice math').nth(3).waitFor();
  const below = (body) => body.scrollHeight - body.clientHeight;
  expect(await host.locator('.quiz-body').evaluate(below)).toBe(0);
  expect(await host.locator('h2 .quiz-formula').evaluate(overflow)).toBe(0);
});
