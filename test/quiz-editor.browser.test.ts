import Papa from 'papaparse';
import { PNG } from 'pngjs';
import { expect, onTestFinished } from 'vitest';
import { browserTest, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { download, joinByPhone, press } from './support/classroom.ts';
import { scratchFile } from './support/cli.ts';
import { startServer, tap } from './support/server.ts';
import { pattern, words } from './support/words.ts';

function picture(shade) {
  const png = new PNG({ width: 40, height: 30 });
  png.data.fill(shade);
  return PNG.sync.write(png).toString('base64');
}

const [DIAGRAM, PROOF] = [picture(201), picture(255)];

/** A `!` marks a right choice. Answers are what is typed, or the choices that are tapped. */
const QUESTIONS = [
  {
    kind: 'choice',
    text: 'What is \\(\\frac{1}{2}\\) of eight?',
    rows: ['!Four', 'Five'],
    right: ['Four'],
    wrong: ['Five'],
  },
  {
    kind: 'all',
    text: 'Which are in the diagram?',
    rows: ['!Router', 'Toaster', '!Switch'],
    right: ['Switch', 'Router'],
    wrong: ['Router'],
  },
  {
    kind: 'text',
    text: 'Which type?\n```\nprint(type({}))\n```',
    rows: ['dictionary'],
    right: ' DICTIONARY',
    wrong: 'set',
  },
  { kind: 'number', text: 'How many bytes?', value: '7351.25', right: '7351,25', wrong: '12' },
  {
    kind: 'order',
    text: 'Smallest first',
    rows: ['Bit', 'Nibble', 'Word'],
    right: ['Bit', 'Nibble', 'Word'],
    wrong: ['Word', 'Bit', 'Nibble'],
  },
  {
    kind: 'match',
    text: 'Pair the ports',
    rows: ['SSH', 'port 22', 'DNS', 'port 53'],
    right: ['port 22', 'port 53'],
    wrong: ['port 53', 'port 22'],
  },
];
/** The name of a reveal's key, as MessagePack writes it. */
const KEY = '\xa7correct';
const PUPILS = { Ada: () => true, Ben: (index) => index % 2 === 0, Cy: () => false };

const field = (page, id, values) =>
  page.getByRole('textbox', { name: words(id, values), exact: true });
const saved = (page) => page.getByText(words('kept.saved'), { exact: true }).waitFor();
const listed = (page) => page.locator('.bank-list li span').allTextContents();

async function newBank(route, device) {
  const page = await openPage(route, device);
  await press(page, words('quiz.banks.create'));
  await page.locator('#bank-text').waitFor();
  return page;
}

async function write(page, { kind, text, rows = [], value }) {
  await page.getByRole('radio', { name: words(`quiz.editor.${kind}`) }).check();
  await page.locator('#bank-text').fill(text);
  if (value) await field(page, 'quiz.editor.value').fill(value);
  for (const [index, row] of rows.entries()) {
    await page.locator('.bank-rows textarea').nth(index).fill(row.replace('!', ''));
    if (row.startsWith('!')) await page.locator('.bank-right').nth(index).check();
  }
}

function give(target, type, base64) {
  return target.evaluate(
    (element, given) => {
      const data = new DataTransfer();
      const bytes = Uint8Array.from(atob(given.base64), (byte) => byte.charCodeAt(0));
      data.items.add(new File([bytes], 'picture.png', { type: 'image/png' }));
      const details = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
      element.dispatchEvent(
        new (given.type === 'paste' ? ClipboardEvent : DragEvent)(given.type, details),
      );
    },
    { type, base64 },
  );
}

async function writeBank(url) {
  const page = await newBank(`${url}/#/quiz/kept`);
  await field(page, 'kept.name').fill('Week 3');
  for (const [index, question] of QUESTIONS.entries()) {
    if (index > 0) await press(page, words('quiz.editor.add'));
    await write(page, question);
    if (question.kind === 'choice') await page.locator('.bank-preview mfrac').waitFor();
    if (question.kind !== 'all') continue;
    await give(page.locator('#bank-text'), 'paste', DIAGRAM);
    await field(page, 'quiz.editor.alt').fill('A small network');
    await page
      .locator('.bank-preview')
      .getByAltText(/A small network/)
      .waitFor();
    await page.locator('#bank-explanation').fill('A toaster has no port.');
    await give(page.locator('#bank-explanation'), 'drop', PROOF);
    await page.locator('[data-part=explanation] img').waitFor();
    await expectAccessible(page);
  }
  await saved(page);
  return page;
}

/** After a restart, and with the bank chosen in the lobby. */
async function openRoom(host, url) {
  await host.goto(`${url}/#/quiz/host`);
  await host.reload();
  await host.getByLabel(words('option.mode')).selectOption('party');
  await press(host, words('room.hostOnly'));
  await host.locator('.room-code').waitFor();
  await press(host, words('quiz.banks.title'));
  await host.getByRole('button', { name: 'Week 3' }).click();
  await press(host, words('menu.options'));
  await host.locator('#field-seconds').fill('600');
  await host.locator('#field-order').selectOption('file');
  await press(host, words('menu.back'));
  return host.locator('.room-code').textContent();
}

async function answer(phone, { kind }, given) {
  if (typeof given === 'string') await phone.locator('.quiz-field:enabled').fill(given);
  else
    for (const hasText of given)
      await phone.locator('.quiz-choice[aria-disabled="false"]', { hasText }).tap();
  if (kind !== 'choice')
    await phone
      .getByRole('button', { name: words('quiz.key.send') })
      .first()
      .tap();
}

/** What a phone must show of a question, and what must not have been sent while it is open. */
const SHOWN = {
  choice: 'mfrac',
  all: 'img[alt$="A small network"][src]',
  text: 'pre',
  number: 'input',
  order: '.quiz-badge',
  match: '.quiz-pairs',
};
const SECRETS = {
  choice: [DIAGRAM, PROOF],
  all: [PROOF, 'no port'],
  text: ['dictionary'],
  number: ['7351.25'],
  order: ['port 22'],
  match: [],
};

async function fromEditorToReport() {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const wire = await tap(server.url);
  const host = await writeBank(server.url);
  const code = await openRoom(host, server.url);
  const phones = new Map();
  for (const name of Object.keys(PUPILS)) phones.set(name, await joinByPhone(wire.url, code, name));

  const allShow = (selector) =>
    Promise.all([...phones.values()].map((phone) => phone.locator(selector).first().waitFor()));
  const sent = (texts, from = 0) => texts.filter((text) => wire.text().includes(text, from));
  let sentBefore = wire.text().length;
  await press(host, words('menu.start'));
  for (const [index, question] of QUESTIONS.entries()) {
    await allShow(`.quiz-body ${SHOWN[question.kind]}`);
    expect(sent([KEY], sentBefore)).toEqual([]);
    expect(sent(SECRETS[question.kind])).toEqual([]);
    for (const [name, phone] of phones)
      await answer(phone, question, PUPILS[name](index) ? question.right : question.wrong);
    await allShow('.quiz-feedback');
    expect(sent([KEY], sentBefore)).toEqual([KEY]);
    if (question.kind === 'all') await phones.get('Ada').locator(`img[src$="${PROOF}"]`).waitFor();
    sentBefore = wire.text().length;
    await press(host, words(index < QUESTIONS.length - 1 ? 'quiz.host.next' : 'quiz.host.podium'));
  }
  const secrets = Object.values(SECRETS).flat();
  expect(sent(secrets)).toEqual(secrets);

  await press(host, words('quiz.host.finish'));
  await press(host, words('report.open'));
  const byPlayer = await download(host, words('quiz.report.byPlayer'));
  const [, ...rows] = Papa.parse(byPlayer, { skipEmptyLines: true }).data;
  const answers = Object.fromEntries(rows.map((row) => [row[0], row.slice(-12)]));
  const points = (name) => answers[name].filter((_, index) => index % 2 === 1).join('');
  expect(Object.keys(PUPILS).map(points)).toEqual(['111111', '101010', '000000']);
  expect(answers.Cy.slice(0, 8)).toEqual(['Five', '0', 'Router', '0', 'set', '0', '12', '0']);
  expect(byPlayer).toContain('Q1: What is 1/2 of eight?');
}

// Four pages and six questions take long on a busy machine.
browserTest(
  'a bank of every kind goes from the editor to three phones and a report',
  fromEditorToReport,
  240_000,
);

browserTest('on a phone, a teacher mends what was skipped, and undoes a deletion', async () => {
  const page = await openPage('quiz/kept', PHONE);
  const sheet = 'Question,A,B,Correct\nFirst?,x,y,A\nSecond?,x,y,G\nThird?,x,y,B';
  await page.locator('input[type=file]').setInputFiles(scratchFile('week4.csv', sheet));
  await press(page, words('quiz.banks.keep'));
  await page.getByText(words('quiz.banks.summary', { ready: 2, broken: 1 })).waitFor();
  await press(page, words('kept.edit'));
  await page.getByRole('button', { name: words('quiz.editor.toMend') }).tap();
  await page
    .getByText(words('quiz.editor.problem', { problem: words('quiz.skip.noneRight') }))
    .waitFor();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByLabel(words('quiz.editor.isRight', { letter: 'B' })).tap();
  await press(page, words('quiz.editor.up'));
  await page.getByRole('button', { name: words('quiz.editor.delete') }).dblclick();
  await expect.poll(() => listed(page)).toEqual(['First?', 'Third?']);
  // The menus' keys, such as Q for quit, are not the editor's.
  await page.keyboard.press('q');
  await press(page, words('quiz.editor.restore'));
  await page.goBack();
  await page
    .getByRole('button', { name: words('quiz.banks.summary', { ready: 3, broken: 0 }) })
    .tap();
  await page.getByText('1. Second? → y').waitFor();
});

browserTest('a half-written question outlives a reload, another tab and a full store', async () => {
  const page = await newBank('quiz/kept');
  await page.keyboard.type('Half a');
  await page.getByText(words('kept.saving')).waitFor();
  await saved(page);
  await page.reload();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.locator('#bank-text').waitFor();
  for (const [tab, text] of [
    [other, 'Theirs'],
    [page, 'Mine'],
  ]) {
    expect(await tab.locator('#bank-text').inputValue()).toBe('Half a');
    await tab.locator('#bank-text').fill(text);
    await tab.getByText(words('kept.saving')).waitFor();
    await saved(tab);
  }
  await page.getByText(pattern('kept.conflict')).waitFor();
  await page.reload();
  expect(await page.locator('#bank-text').inputValue()).toBe('Mine');

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await page.locator('#bank-text').fill('Mine, and more');
  await page.getByText(words('kept.full')).waitFor();
  await press(page, words('kept.done'));
  expect(JSON.parse(await download(page, words('kept.export'))).questions).toMatchObject([
    { text: 'Mine, and more' },
  ]);
});

browserTest('questions are formatted, found, dragged and played from the editor', async () => {
  const page = await newBank('quiz/kept');
  const names = [...'ABCDEFGHI'].map((letter) => `Item ${letter}`);
  await write(page, { kind: 'number', text: names[0], value: '1' });
  await page.locator('#bank-text').selectText();
  await press(page, words('quiz.editor.bold'));
  await expect.poll(() => page.locator('#bank-text').inputValue()).toBe('**Item A**');
  for (const [index, text] of names.slice(1).entries()) {
    await page.keyboard.press('Control+Enter');
    await expect.poll(() => listed(page)).toHaveLength(index + 2);
    await write(page, { kind: 'number', text, value: '1' });
  }
  const entries = page.locator('.bank-list li');
  await entries.nth(8).dragTo(entries.nth(7));
  await expect.poll(() => listed(page)).toEqual([...names.slice(0, 7), names[8], names[7]]);
  await entries.nth(0).getByRole('button').focus();
  await page.keyboard.press('Control+z');
  await expect.poll(() => listed(page)).toEqual(names);

  await entries.nth(0).click();
  await page.getByRole('searchbox').fill('item g');
  await expect.poll(() => listed(page)).toEqual(['Item A', 'Item G']);
  await press(page, words('kept.try'));
  await page.locator('.quiz h2', { hasText: /^Item [A-I]$/ }).waitFor();
});
