import { expect, test, vi } from 'vitest';
import { openArcade } from '../../../../test/support/arcade.ts';
import { words } from '../../../../test/support/words.ts';
import { unpackPixels } from '../../../ui/terminal/cells.ts';
import { Renderer } from '../../../ui/terminal/renderer.ts';
import { BLUE, GREEN, png, RED, urlOf } from '../pictures/pictures.fixture.ts';
import { bankOf, question } from '../rules/quiz.fixture.ts';

const [ASKED, EXPLAINING] = ['a'.repeat(16), 'b'.repeat(16)];
const pictures = [
  { hash: ASKED, alt: 'A flag', in: 'text' },
  { hash: EXPLAINING, alt: 'A lawn', in: 'explanation' },
];
const bank = {
  ...bankOf([question(1, { pictures })]),
  pictures: { [ASKED]: urlOf(png(RED, BLUE)), [EXPLAINING]: urlOf(png(GREEN)) },
};
const described = (alt) =>
  words('quiz.picture.description', { hasLabel: false, label: '', hasAlt: true, alt });

async function asked(mode) {
  const arcade = openArcade();
  await arcade.play('quiz', { options: { mode, rivals: 0 }, files: { bank }, seed: 'a' });
  while (arcade.view().phase !== 'question') await arcade.wait(500);
  return arcade;
}

/** Once the picture is decoded. */
async function coloursOn(arcade, look) {
  arcade.paint(look);
  await vi.dynamicImportSettled();
  await arcade.wait();
  const pixels = [...arcade.paint(look).styles].flatMap((style) => unpackPixels(style) ?? []);
  return [...new Set(pixels.map(String))];
}

test.each(['classic', 'party'])(
  "%s shows a picture, and the explanation's in its time",
  async (mode) => {
    const arcade = await asked(mode);
    expect(await coloursOn(arcade)).toEqual(['255,0,0', '0,0,255']);
    expect(arcade.text()).toContain(described('A flag'));
    expect(JSON.stringify(arcade.view())).not.toMatch(/bbbb|lawn|data:/);
    arcade.press('a');
    while (arcade.view().phase !== 'reveal') await arcade.wait(100);
    expect(await coloursOn(arcade)).toEqual(['0,255,0']);
    expect(arcade.text()).toContain(described('A lawn'));
  },
);

test.each([
  ['true', '38;2;255;0;0;48;2;255;0;0m▀'],
  ['indexed', '38;5;196;48;5;196m▀'],
  ['basic', '91;101m▀'],
])('is drawn in %s colours', async (colours, expected) => {
  const arcade = await asked('party');
  await coloursOn(arcade);
  const renderer = new Renderer({ colours, ascii: false }, 'dark');
  expect(renderer.render(arcade.paint({ colours }))).toContain(expected);
});

test.each([{ colours: 'none' }, { ascii: true }])('%o has only the description', async (look) => {
  const arcade = await asked('party');
  expect(await coloursOn(arcade, look)).toEqual([]);
  expect(arcade.text(look)).toContain(described('A flag'));
});

test('a game that is continued has its pictures', async () => {
  const first = await asked('party');
  await first.wait(4000);
  first.nav.running.close();
  await first.wait();
  const second = openArcade(first.store);
  await second.shell.storage.refresh();
  await second.shell.launcher.resume(second.shell.storage.saves[0]);
  second.back();
  expect(await coloursOn(second)).toEqual(['255,0,0', '0,0,255']);
});

test('a replay holds no picture, and shows the description', async () => {
  const arcade = await asked('party');
  const replay = arcade.replay();
  expect(JSON.stringify(replay)).not.toContain('data:');
  await arcade.watch(replay);
  arcade.press('end');
  expect(await coloursOn(arcade)).toEqual([]);
  expect(arcade.text()).toContain(described('A flag'));
});
