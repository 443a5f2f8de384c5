import { expect } from 'vitest';
import { english } from '../src/engine/messages.ts';
import { check } from '../src/games/locks/checker/check.ts';
import { philosophers } from '../src/games/locks/checker/programs.fixture.ts';
import { compile } from '../src/games/locks/language/compile.ts';
import { moves, start, step } from '../src/games/locks/language/machine.ts';
import { LEVELS } from '../src/games/locks/levels/index.ts';
import { browserTest, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { run, scratchFile } from './support/cli.ts';
import { pattern, words } from './support/words.ts';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 560 }, reducedMotion: 'reduce' };

const button = (page, name) => page.getByRole('button', { name, exact: true });
const says = (page, text) => page.getByText(text).first().waitFor();
const thread = (page, index) => page.locator('.locks-thread').nth(index);

/** What is cut off or has to be scrolled to, once the code has been sized to its room. */
function overflowing(page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const boxes = 'html, .locks, .locks-body, .locks-room, .locks-shared, .locks-levels ol';
    return [...document.querySelectorAll(boxes)]
      .filter(
        (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1,
      )
      .map((box) => box.className || box.tagName);
  });
}

/** Plays a shortest schedule to the fault, with the number keys. */
async function breakProgram(page, text) {
  const program = compile(text);
  let state = start(program);
  for (const move of check(program).schedule) {
    await page.keyboard.press(String(move.thread + 1));
    const choices = moves(program, state).filter((other) => other.thread === move.thread);
    if (choices.length > 1) await page.keyboard.press(String(move.wakes + 1));
    state = step(program, state, move);
  }
  await button(page, words('locks.part.fix')).waitFor();
}

browserTest('a level is broken, fixed and run for real by taps on a phone', async () => {
  const page = await openPage('locks?level=lost-update', SMALL_PHONE);
  await thread(page, 0).tap();
  await page.locator('.locks-piece[data-thread="1"]').tap();
  await page.locator('.locks-says').nth(1).waitFor();
  expect(await page.locator('.locks-says').allTextContents()).toEqual(['0', '0']);
  await expectAccessible(page);
  for (const index of [0, 1]) await thread(page, index).tap();
  await says(page, words('locks.break.done', { steps: 4 }));
  expect(await page.locator('.locks-stage text').textContent()).toBe('1');
  await button(page, words('locks.part.fix')).tap();

  const putIn = async (offer, above) => {
    await page.locator('.locks-offers').getByText(offer, { exact: true }).tap();
    await button(page, above).tap();
  };
  const prove = () => button(page, words('locks.command.prove')).tap();
  await putIn('lock(m)', 'errors = errors + 1');
  await prove();
  await says(page, pattern('locks.playback.verdict'));
  await button(page, words('locks.command.edit')).tap();
  await putIn('unlock(m)', words('locks.web.threadEnd'));
  await expectAccessible(page);
  await prove();
  await says(page, pattern('locks.fix.proved'));

  await button(page, words('locks.part.real')).tap();
  await says(page, words('locks.real.moral'));
  const fixed = await page.locator('.locks-tally').last().textContent();
  expect(fixed).toContain(words('locks.real.none'));
  expect(await overflowing(page)).toEqual([]);

  await button(page, words('locks.command.levels')).tap();
  await page.locator('.locks-levels').waitFor();
  const fixedLevels = page.locator('[data-progress="fixed"] b');
  await expect.poll(() => fixedLevels.allTextContents()).toEqual(['2 ★']);
  expect(await overflowing(page)).toEqual([]);
  await expectAccessible(page);
});

browserTest(
  'every level fits a small phone: at its start, at its fault and in its fix',
  async () => {
    const page = await openPage('locks', SMALL_PHONE);
    for (const [index, { id, title, program }] of LEVELS.entries()) {
      await page.keyboard.press('l');
      await page.locator('.locks-levels button').nth(index).dispatchEvent('click');
      await page.getByRole('heading', { name: english(title) }).waitFor();
      expect(await overflowing(page), id).toEqual([]);
      await breakProgram(page, program);
      expect(await overflowing(page), `${id}, broken`).toEqual([]);
      await page.keyboard.press('Enter');
      await page.locator('.locks-fix').waitFor();
      expect(await overflowing(page), `${id}, in its fix`).toEqual([]);
    }
  },
);

browserTest('five philosophers from a file fit a small phone, with their circle', async () => {
  const page = await openPage('locks/options', SMALL_PHONE);
  const program = philosophers(5, false);
  const file = { name: 'five.locks', mimeType: '', buffer: Buffer.from(program) };
  await page.locator('#field-file').setInputFiles(file);
  await says(page, file.name);
  await button(page, words('menu.start')).tap();
  await says(page, words('locks.own.breakable'));
  expect(await overflowing(page)).toEqual([]);
  await breakProgram(page, program);
  const link = words('locks.web.circleLink', { name: 'p4', wants: 'f0', other: 'p0' });
  await page.getByRole('img', { name: link }).waitFor();
  expect(await overflowing(page)).toEqual([]);
  await expectAccessible(page);
});

browserTest('a mistake in a file is placed, and a counter-example opens as a replay', async () => {
  const page = await openPage('locks/options', SMALL_PHONE);
  const program = 'thread adder * 2 { n = n + 1 }\nfinal assert(n == 2)\n';
  await page.locator('#field-file').setInputFiles(scratchFile('bad.locks', program));
  const reason = words('locks.error.undeclared', { text: 'n' });
  await says(page, words('locks.error.at', { line: 1, column: 24, reason }));
  await expectAccessible(page);

  const file = scratchFile('adder.locks', `shared n = 0\n${program}`);
  run(['locks', 'check', file, '--save', `${file}.json`]);
  await page.goto(page.url().replace(/#.*/, '#/records'));
  await page.locator('input[type=file]:not(#field-file)').setInputFiles(`${file}.json`);
  await page.getByRole('slider').waitFor();
  await says(page, words('locks.break.done', { steps: 4 }));
  expect(await overflowing(page)).toEqual([]);
  await expectAccessible(page);
});

browserTest('with a mouse, a line is dragged onto another to swap them', async () => {
  const page = await openPage('locks?level=opposite-orders');
  for (const key of ['1', '2', 'Enter']) await page.keyboard.press(key);
  const lines = page.locator('.locks-column').last().locator('.locks-line');
  await lines.nth(0).dragTo(lines.nth(1));
  await page.locator('[data-edited]').first().waitFor();
  expect((await lines.allTextContents()).slice(0, 2)).toEqual(['lock(bench)', 'lock(module)']);
});
