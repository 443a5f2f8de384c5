import { expect } from 'vitest';
import { BUILT_IN_QUESTIONS } from '../src/games/quiz/questions/built-in.ts';
import { LONG_QUESTION } from '../src/games/quiz/rules/quiz.fixture.ts';
import { browserTest, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { scratchFile, until } from './support/cli.ts';
import { pattern, words } from './support/words.ts';

const OPEN_CHOICES = '.quiz-choice[aria-disabled="false"]';

async function choiceThatIs(page, right) {
  const [text, ...shown] = await page.locator('.quiz-wording').allTextContents();
  const { choices, correct } = BUILT_IN_QUESTIONS.find((question) => question.text === text);
  return shown.findIndex((choice) => (choice === choices[correct[0]]) === right);
}

async function playOut(page, right, answer) {
  const hasEnded = async () =>
    pattern('quiz.wins').test(await page.locator('.message').textContent());
  while (!(await hasEnded())) {
    await until(async () => {
      if ((await hasEnded()) || (await page.locator(OPEN_CHOICES).count())) return true;
      await page.keyboard.press('Enter');
    });
    if (await hasEnded()) break;
    await answer(await choiceThatIs(page, right));
    await page.locator(OPEN_CHOICES).first().waitFor({ state: 'detached' });
  }
  await page.getByRole('button', { name: words('play.again') }).waitFor();
}

browserTest('wins by keyboard', async () => {
  const page = await openPage('quiz?seed=a&pace=brisk&accuracy=0&name=Ada');
  await page.locator(OPEN_CHOICES).first().waitFor();
  await expectAccessible(page);
  await playOut(page, true, (choice) => page.keyboard.press(String(choice + 1)));
  expect(await page.getByRole('dialog').textContent()).toContain(
    words('quiz.wins', { name: 'Ada' }),
  );
});

browserTest('loses by touch on a phone', async () => {
  const page = await openPage('quiz?seed=a&pace=brisk&accuracy=100', PHONE);
  await playOut(page, false, (choice) => page.locator(OPEN_CHOICES).nth(choice).tap());
  expect(await page.getByRole('dialog').textContent()).toContain(
    words('quiz.wins', { name: words('quiz.name.computer') }),
  );
});

browserTest('a long question from a file stays text and fits a phone', async () => {
  const page = await openPage('quiz/options', PHONE);
  const file = scratchFile('long.json', JSON.stringify([LONG_QUESTION]));
  await page.locator('input[type=file]').setInputFiles(file);
  await page.getByRole('button', { name: words('field.useFile') }).tap();
  await page.getByText('long.json').waitFor();
  await page.getByRole('button', { name: words('menu.start'), exact: true }).tap();
  await page.locator(OPEN_CHOICES).last().tap();
  await page.locator('.quiz-feedback').waitFor();
  expect(await page.locator('.quiz h2').textContent()).toBe(LONG_QUESTION.text);
  const body = page.locator('.quiz-body');
  expect(await body.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await expectAccessible(page);
});
