import { expect } from 'vitest';
import { line, wordFile } from '../src/games/quiz/formats/word.fixture.ts';
import { WRITERS } from '../src/games/quiz/formats/writers.fixture.ts';
import { browserTest, openPage } from './support/browser.ts';
import { scratchFile } from './support/cli.ts';
import { words } from './support/words.ts';

const START = { name: words('menu.start'), exact: true };
const QUESTION = { text: 'Où est le café?', choices: ['Là-bas', 'Côté nord'], correct: [1] };

browserTest('a teacher picks the columns of a sheet that has no header', async () => {
  const page = await openPage('quiz/menu');
  const file = scratchFile('week3.csv', 'B;Où est le café?;Là-bas;Côté nord\nA;Et le thé?;Ici;Là');
  await page.locator('input[type=file]').setInputFiles(file);
  await page.locator('#field-column3').waitFor();
  // All within one frame, as on a slow phone.
  await page.evaluate(() => {
    for (const [column, value] of ['correct', 'question', 'choice', 'choice'].entries()) {
      const select = document.getElementById(`field-column${column}`);
      Object.assign(select, { value }).dispatchEvent(new Event('change'));
    }
  });
  await page.getByRole('button', { name: words('field.showPreview') }).click();
  await page.getByText('Où est le café? → Côté nord').waitFor();
  await page.getByRole('button', { name: words('field.adjust') }).click();
  await page.locator('#field-encoding').selectOption('windows-1252');
  await page.getByRole('button', { name: words('field.showPreview') }).click();
  await page.getByText('2. Et le thÃ©? → Ici').waitFor();
});

// These load their libraries on demand.
const AIKEN = WRITERS.aiken([QUESTION]);
const FILES = {
  xlsx: WRITERS.xlsx([QUESTION]),
  'moodle-xml': WRITERS['moodle-xml']([QUESTION]),
  docx: wordFile(...AIKEN.split('\n').map(line)),
  'Windows-1252': Buffer.from(AIKEN, 'latin1'),
};
for (const [format, content] of Object.entries(FILES)) {
  browserTest(`a bank in ${format} plays in the browser`, async () => {
    const page = await openPage('quiz/options');
    const file = scratchFile('week3', content);
    await page.locator('input[type=file]').setInputFiles(file);
    await page.getByRole('button', { name: words('field.useFile') }).click();
    await page.getByRole('button', START).click();
    await page.getByRole('button', { name: /Côté nord/ }).waitFor();
    expect(await page.locator('.quiz h2').textContent()).toBe(QUESTION.text);
  });
}

const FIFTEEN = WRITERS.tickcade(
  Array.from({ length: 15 }, (_, at) => ({
    ...QUESTION,
    text: `Café ${at}?`,
    topic: at < 4 ? 'Tea' : 'Coffee',
  })),
);
const press = (page, id) =>
  page
    .getByRole('button', { name: words(id) })
    .first()
    .click();

browserTest(
  "the lobby counts the questions, and keeps the file's name and topics over a reload",
  async () => {
    const page = await openPage('quiz/host');
    const tenOfFifteen = page.getByText(words('quiz.summary.some', { asked: 10, offered: 15 }));
    await page.getByLabel(words('option.mode')).selectOption('party');
    await page.locator('input[type=file]').setInputFiles(scratchFile('week3.json', FIFTEEN));
    await tenOfFifteen.waitFor();
    await press(page, 'field.useFile');
    await press(page, 'room.hostOnly');
    await page.locator('.room-code').waitFor();
    await page.reload();
    await tenOfFifteen.waitFor();
    await page.getByText('week3.json').waitFor();
    await press(page, 'menu.options');
    const topic = page.getByLabel(words('quiz.option.topic'));
    await topic.waitFor();
    expect(await topic.locator('option').allTextContents()).toEqual([
      words('quiz.topic.all'),
      'Tea (4)',
      'Coffee (11)',
    ]);
    await topic.selectOption('tea');
    await press(page, 'menu.back');
    await page.getByText(words('quiz.summary.all', { offered: 4 })).waitFor();
  },
);

browserTest(
  'a link to a game on your own bank plays it if it is kept, or says it is missing',
  async () => {
    const page = await openPage('quiz/menu');
    await page.locator('input[type=file]').setInputFiles(scratchFile('week3.json', FIFTEEN));
    await page.getByRole('button', { name: words('quiz.banks.keep') }).click();
    await page.getByText(words('kept.keptAs', { name: 'week3' })).waitFor();
    await page.getByRole('button', START).click();
    await page.waitForURL(/[?&]bank=week3/);
    const link = page.url().slice(page.url().indexOf('#/') + 2);
    const other = await openPage(link.replace(/bank=[^&]+/, 'bank=week3'));
    const values = { label: words('quiz.option.bank'), name: '"week3"' };
    await other.getByText(words('link.missingFile', values)).waitFor();
    await expect.poll(() => other.url()).toMatch(/#\/quiz\/menu$/);
    await page.goto('about:blank');
    await page.goto(other.url().replace('/menu', '?mode=party&order=file&bank=week3'));
    await page.getByText('Café 0?').waitFor();
  },
);
