import { describe, expect, test } from 'vitest';
import { speakPseudoLanguage, untranslated } from '../../../../test/support/pseudo-language.ts';
import { FIXES } from '../levels/fixes.fixture.ts';
import { LEVELS } from '../levels/index.ts';
import { breakIt, clickOn, openLevel, openProgram } from '../presenter/presenter.fixture.ts';
import { toEdit } from '../rules/game.fixture.ts';

const LOOKS = [{}, { colours: 'none' }, { colours: 'none', ascii: true }];

const squeezed = (text) => text.replace(/\s+/g, ' ');

/** All that a scene has to say in words. */
function wordsOf(scene) {
  const { threads = [], columns = [], shared = [], circle = [] } = scene;
  return [
    scene.text && circle.length === 0 ? scene.text : '',
    scene.banner?.text,
    ...[...threads, ...columns].flatMap(({ lines }) => lines.map(({ text }) => text)),
    ...threads.flatMap(({ name, step, notes }) => [name, step, ...notes]),
    ...shared.flatMap(({ name, value }) => [name, value]),
    ...[...(scene.finals ?? []), ...(scene.editable ? scene.offers : [])].map(({ text }) => text),
    ...(scene.declarations ?? []),
  ].filter(Boolean);
}

function expectWhole(game) {
  const scene = game.scene();
  for (const look of LOOKS) {
    const screen = game.text(look);
    expect(wordsOf(scene).filter((text) => !squeezed(screen).includes(text))).toEqual([]);
    expect(screen).not.toMatch(look.ascii ? /[^ -~\n]/ : /[…▲▼◂▸]/);
    const names = screen.split('\n')[9];
    const labels = scene.stage?.flatMap(({ label }) => label ?? []) ?? [];
    expect(labels.filter((label) => !names.includes(label))).toEqual([]);
  }
}

test.each(LEVELS)('all of $id fits 80×24 at every step, also in plain ASCII', async ({ id }) => {
  const game = await openLevel(id);
  expectWhole(game);
  game.press('i');
  expectWhole(game);
  game.press('i');
  breakIt(game, () => expectWhole(game));
  game.press('enter');
  expectWhole(game);
  for (const edit of FIXES[id]) game.driver().act(toEdit(game.view(), edit));
  game.press('i');
  expectWhole(game);
  game.press('enter');
  await game.wait(1000);
  expect(game.view().phase).toBe('fixed');
  expectWhole(game);
});

test('draws a deadlock as its circle', async () => {
  const game = await openLevel('opposite-orders');
  breakIt(game);
  const lines = game.text({ ascii: true }).split('\n');
  expect(lines.slice(3, 5).map((line) => line.trim())).toEqual([
    '+-> ana - module -> ben - bench -+',
    '+--------------------------------+',
  ]);
});

test('only the program and its POSIX call stay in English', async () => {
  const game = await openLevel('stolen-module');
  speakPseudoLanguage();
  const { program, call } = LEVELS.find(({ id }) => id === 'stolen-module');
  const look = () => expect(untranslated(game.text(), [program, call])).toEqual([]);
  breakIt(game, look);
  for (const key of ['enter', 'down', 'w', 'enter', 'enter', 'enter']) {
    game.press(key);
    await game.wait(1000);
    look();
  }
  expect(game.scene().tallies).toHaveLength(2);
});

describe('a program that is larger than the screen', () => {
  const body = Array.from({ length: 30 }, (_, line) => `x = ${100 + line}`).join('\n');
  const program = `shared x = 0\nthread w {\n${body}\nassert(0)\n}`;

  test('scrolls across its threads, and steps one that has no number', async () => {
    const game = await openProgram('shared x = 0; thread w * 12 { x = 1; assert(0) }');
    clickOn(game, '9▸');
    game.press(...Array(20).fill('right'), 'space');
    expect(game.scene().trail).toEqual([11]);
    expect(game.text()).toMatch(/◂9.*w 10.*w 11/);
  });

  test('follows the next line, and scrolls by key to either end', async () => {
    const game = await openProgram(program);
    game.press(...Array(15).fill('1'));
    expect(game.text()).toContain('▶ x = 115');
    expect(game.text()).not.toMatch(/x = 100|assert/);
    game.press(...Array(9).fill('down'));
    expect(game.text()).toContain('assert(0)');
    game.press(...Array(9).fill('up'));
    expect(game.text()).toContain('x = 100');
  });

  test('draws the whole of a long circle', async () => {
    const seats = [0, 1, 2, 3, 4, 5, 6, 7];
    const declare = (n) => `mutex m${n}`;
    const dine = (n) => `thread philosopher${n} { lock(m${n}); lock(m${(n + 1) % 8}) }`;
    const game = await openProgram([...seats.map(declare), ...seats.map(dine)].join('\n'));
    game.press(...'12345678');
    for (const n of seats) expect(game.text()).toContain(`▶ philosopher${n} ─ m${(n + 1) % 8}`);
  });

  test('gives its variables the rows that the code leaves', async () => {
    const names = Array.from({ length: 24 }, (_, n) => `a_long_name_${n}`);
    const declarations = names.map((name) => `shared ${name} = 0`).join('\n');
    const game = await openProgram(`${declarations}\nthread a { assert(0) }`);
    for (const name of names) expect(game.text()).toContain(`${name} = 0`);
  });

  test('shows the read at the end of a long line', async () => {
    const game = await openProgram(`shared last = 0\nthread a { last = ${'1 + '.repeat(30)}last }`);
    expect(game.text()).toMatch(/▶ ….* 1 \+ last/);
  });

  test('follows the cursor of a fix', async () => {
    const game = await openProgram(program);
    breakIt(game);
    game.press('enter', ...Array(30).fill('down'));
    expect(game.text()).toContain('▶ assert(0)');
  });
});
