import { expect } from 'vitest';
import { WRITERS } from '../src/games/quiz/formats/writers.fixture.ts';
import { browserTest, openPage } from './support/browser.ts';
import { scratchFile } from './support/cli.ts';
import { words } from './support/words.ts';

const START = { name: words('menu.start'), exact: true };
const QUESTION = { text: 'Où est le café?', choices: ['Là-bas', 'Côté nord'], correct: [1] };

// These two load their libraries on demand.
for (const format of ['xlsx', 'moodle-xml']) {
  browserTest(`a bank in ${format} plays in the browser`, async () => {
    const page = await openPage('quiz/menu');
    await page.getByRole('button', { name: words('menu.options') }).click();
    const file = scratchFile('week3', WRITERS[format]([QUESTION]));
    await page.locator('input[type=file]').setInputFiles(file);
    await page.getByRole('button', { name: words('field.useFile') }).click();
    await page.getByRole('button', START).click();
    await page.getByRole('button', { name: /Côté nord/ }).waitFor();
    expect(await page.locator('.quiz h2').textContent()).toBe(QUESTION.text);
  });
}
