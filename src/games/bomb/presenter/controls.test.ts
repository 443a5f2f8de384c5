import { describe, expect, test } from 'vitest';
import { inOrder, words } from '../../../../test/support/words.ts';
import { answerTo } from '../modules/index.ts';
import { openBomb } from './presenter.fixture.ts';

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
    const game = await open({ guide: false });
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

test('the worked command defuses a module, and is gone from the second game', async () => {
  const game = await open({ speed: 50 });
  const [, command] = game.text().match(`${words('bomb.guide.try')} (\\S+)`);
  expect(command).toBe(`T1B1M1:${answerTo(game.view().modules[0].face, game.view().rules)}`);
  game.send(command);
  await game.wait(600);
  expect(game.text()).toMatch(
    inOrder(`${words('bomb.status.defused')} 1/15`, `${words('bomb.guide.example')} T`),
  );
  await game.wait(6000);
  expect(game.text()).toContain(words('bomb.headline.exploded'));
  game.press('enter');
  await game.wait();
  expect(game.view().status).toBe('ticking');
  expect(game.scene().worked).toBeUndefined();
});
