import { describe, expect, test } from 'vitest';
import { words } from '../../../../test/support/words.ts';
import { openBomb } from './presenter.fixture.ts';
import { TOUCH_SOUNDS } from './touch.ts';

const open = (options) => openBomb({ difficulty: 'hard', ...options });

describe('the command line', () => {
  test('echoes, erases, previews and sends', async () => {
    const game = await open();
    game.press(...'T4B3M2:ppx', 'backspace');
    expect(game.text()).toMatch(/T4B3M2:pp(?!x)/);
    expect(game.text()).toContain(
      words('bomb.assignment', { effect: 'start', tedax: 4, module: 2, bench: 3 }),
    );
    game.press('enter');
    expect(game.view().tedax[3].order).toEqual({ module: 2, bench: 3, instruction: 'pp' });
    expect(game.line()).toBe('');
  });

  test('recalls earlier commands, and comes back to the unfinished one', async () => {
    const game = await open();
    game.send('p');
    game.send('pp');
    game.press('1');
    const seen = ['up', 'up', 'up', 'down', 'down'].map((key) => {
      game.press(key);
      return game.line();
    });
    expect(seen).toEqual(['pp', 'p', 'p', 'pp', '1']);
  });

  test.each([
    ['T9:pp', words('bomb.refusal.noSuch', { part: 'tedax', id: 9, count: 4 })],
    ['Z1:pp', words('bomb.refusal.prefix', { prefix: '"Z"' })],
  ])('gives back %s with the reason, to edit or type over', async (line, reason) => {
    const game = await open();
    game.send(line);
    expect(game.text()).toContain(reason);
    game.press('backspace');
    expect(game.line()).toBe(line.slice(0, -1));
    game.press('enter', 'M');
    expect(game.line()).toBe('M');
  });

  test('keeps pasted text to one short plain line', async () => {
    const game = await open();
    game.paste(`M1:\t\x1b爆${'p'.repeat(5000)}`);
    expect(game.line()).toBe(`M1: ${'p'.repeat(28)}`);
  });

  test('leaves ? to the shell', async () => {
    const game = await open();
    game.press('M', '?');
    expect(game.text()).toContain(words('bomb.help.job'));
    expect(game.line()).toBe('M');
  });

  test('is written by clicks, and a second click takes a part out', async () => {
    const game = await open();
    game.press('p');
    for (const text of ['M3', 'B2', 'T4']) game.clickOn(text);
    expect(game.line()).toBe('T4B2M3:p');
    game.clickOn(`B2 ${words('bomb.bench.free')}`);
    expect(game.line()).toBe('T4M3:p');
  });
});

test('the manual opens at the module aimed at, until it is turned', async () => {
  const game = await open();
  for (const { id, face } of game.view().modules) {
    game.press('delete', 'M', `${id}`);
    expect(game.scene().manual.page).toBe(face.type);
    game.press('right');
    expect(game.scene().manual.page).not.toBe(face.type);
  }
});

test('with every module sent, the manual stays at the one that lies open', async () => {
  const game = await openBomb();
  game.send('x');
  game.send('x');
  const { aimedAt, opened, manual } = game.scene();
  expect([aimedAt, manual.page]).toEqual([undefined, opened.face.type]);
  expect(manual.page).not.toBe(manual.chapters[0].name);
});

describe('when M1 fails', () => {
  async function withM1AtWork() {
    const game = await openBomb({ mode: 'custom', workMin: 1, workMax: 1 });
    game.send('x');
    return game;
  }

  test.each([
    ['1', 'M2:12'],
    ['T2:1', 'T2M2:12'],
  ])('%s, begun for M2, still goes to M2', async (begun, finished) => {
    const game = await withM1AtWork();
    game.press(...begun);
    await game.wait(1100);
    game.press('2');
    expect([game.view().errors, game.line()]).toEqual([1, finished]);
    game.press('enter');
    const orders = game.view().tedax.flatMap(({ order }) => order ?? []);
    expect(orders).toEqual([{ module: 2, bench: 1, instruction: '12' }]);
  });

  test('a line with no instruction yet aims at M1 again', async () => {
    const game = await withM1AtWork();
    await game.wait(1100);
    expect(game.scene()).toMatchObject({ line: '', aimedAt: 1 });
  });
});

describe('touching a module', () => {
  const point = (game, target) => game.point({ phase: 'press', button: 'left', target });
  async function touched(types, parts) {
    const game = await openBomb({ mode: 'training', types });
    game.setPreferences({ effects: true });
    for (const part of parts) point(game, { kind: 'touch', module: 1, part });
    return game;
  }

  test.each([
    ['button', 'ppp', 'ppp'],
    ['wires', '24', '4'],
    ['wires', '22', ''],
    ['password', '952', '952'],
    ['fuse', 'ak', 'k'],
    ['relay', '70', '0'],
    ['compass', '12345', '45'],
    ['valve', 'lr', 'lr'],
    ['valve', 'lrr', 'r'],
  ])('%s: %s writes "%s", with a sound each', async (type, parts, instruction) => {
    const game = await touched(type, parts);
    expect(game.line()).toBe(`M1:${instruction}`);
    expect(game.heard.filter((tune) => tune === TOUCH_SOUNDS[type])).toHaveLength(parts.length);
  });

  test('switches: writes how all five stand', async () => {
    const game = await touched('switches', '2452');
    const found = [...game.view().modules[0].face.switches];
    const ways = found.map((way, index) => (index < 3 ? way : { u: 'd', d: 'u' }[way]));
    expect(game.line()).toBe(`M1:${ways.join('')}`);
  });

  test('a second tap on its card keeps it open, with what was done to it', async () => {
    const game = await touched('button', 'pp');
    point(game, { kind: 'module', id: 1 });
    expect(game.line()).toBe('M1:pp');
  });

  test('keeps the tedax, and leaves the instruction behind with its module', async () => {
    const game = await open();
    game.press(...'T2M1:pp');
    point(game, { kind: 'module', id: 3 });
    expect(game.line()).toBe('T2M3:');
    point(game, { kind: 'touch', module: 1, part: 'p' });
    expect(game.line()).toBe('T2M3:');
  });
});
