import { describe, expect, test } from 'vitest';
import { choose, openGame } from '../../../../test/support/arcade.ts';
import { words } from '../../../../test/support/words.ts';
import { fileFields } from '../../../engine/options.ts';

const ROOM = new TextEncoder().encode('#####\n#S G#\n#####\n');

function drop({ shell, nav }) {
  const { loaded } = nav.running;
  return shell.launcher.open(loaded, fileFields(loaded.game.options)[0], 'room.txt', ROOM);
}

describe.each([
  ['its key', (game) => game.press('n')],
  ['the pause menu', (game) => game.press('escape', 'n')],
  ['a dropped file', drop],
])('a new maze by %s', (_, startAnew) => {
  async function after(...keys) {
    const game = await openGame('maze');
    game.press(...keys);
    const { rows } = game.view();
    await startAnew(game);
    await game.wait(1000);
    return { game, rows };
  }

  test('waits for a yes if the maze has been drawn in', async () => {
    const { game, rows } = await after('e', 'space');
    expect(game.menu().text).toBe(words('maze.explore.atStake'));
    await choose(game, words('hint.cancel'));
    game.nav.resume();
    expect(game.view().rows).toEqual(rows);
    await startAnew(game);
    game.press('y');
    await game.wait(1000);
    expect(game.view().rows).toEqual(rows);
    await choose(game, words('play.anewYes'));
    expect(game.view().rows).not.toEqual(rows);
    expect(game.menu()).toBeUndefined();
  });

  test.each([
    ['only the ends are placed', ['r']],
    ['the drawing is undone', ['r', 'e', 'space', 'u']],
  ])('comes at once if %s', async (_, keys) => {
    const { game, rows } = await after(...keys);
    expect(game.view().rows).not.toEqual(rows);
  });
});

test('New leaves a dropped file behind', async () => {
  const game = await openGame('maze');
  await drop(game);
  expect(game.view()).toMatchObject({ width: 5, height: 3, origin: null });
  game.press('n');
  await game.wait();
  expect(game.view()).toMatchObject({ width: 19, height: 10 });
  expect(game.nav.running.context.route).not.toContain('room.txt');
});

test('a maze opens with Solve, and its tools come forward when asked for', async () => {
  const game = await openGame('maze');
  const buttons = () =>
    game.nav.running
      .commands()
      .filter(({ prominent, group, onBoard }) => prominent && !group && !onBoard)
      .map(({ id }) => id);
  expect(buttons()).toEqual(['solve', 'mode', 'new', 'tool']);
  game.press('4');
  expect([game.scene().tool, ...buttons()]).toEqual(['mud', 'solve', 'undo', 'build', 'done']);
  expect(game.text()).toContain(`g ${words('maze.label.generator')}`);
  game.press('b');
  expect(game.scene().tool).toBeUndefined();
});
