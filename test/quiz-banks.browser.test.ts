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
  for (const [column, role] of ['correct', 'question', 'choice', 'choice'].entries()) {
    await page.locator(`#field-column${column}`).selectOption(role);
  }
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
    const page = await openPage('quiz/menu');
    await page.getByRole('button', { name: words('menu.options') }).click();
    const file = scratchFile('week3', content);
    await page.locator('input[type=file]').setInputFiles(file);
    await page.getByRole('button', { name: words('field.useFile') }).click();
    await page.getByRole('button', START).click();
    await page.getByRole('button', { name: /Côté nord/ }).waitFor();
    expect(await page.locator('.quiz h2').textContent()).toBe(QUESTION.text);
  });
}
