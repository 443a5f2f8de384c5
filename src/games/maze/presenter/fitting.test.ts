import { expect, test } from 'vitest';
import { choose, openArcade } from '../../../../test/support/arcade.ts';
import { words } from '../../../../test/support/words.ts';
import { requestFor, startMatch } from '../../../engine/headless.ts';
import { Random } from '../../../engine/random.ts';
import { categorise } from '../../../storage/records.ts';
import { newRoom } from '../../../ui/pages/rooms/enter.ts';
import { maze } from '../rules/game.ts';
import { fitting } from './fitting.ts';

const sizeOf = ({ width, height }) => `${width}x${height}`;

async function inTallTerminal() {
  const app = openArcade();
  app.shell.platform.boardSize = () => ({ width: 50, height: 40 });
  const loaded = await app.shell.games.load('maze');
  const follow = (query) => app.shell.launcher.followLink(loaded, query, async () => {});
  return { ...app, loaded, follow };
}

test.each([
  ['terminal', 80, 21, '19x10'],
  ['terminal', 120, 37, '17x11'],
  ['terminal', 200, 37, '24x8'],
  ['web', 360, 460, '12x16'],
  ['web', 390, 750, '10x19'],
  ['web', 1280, 580, '21x9'],
])('a %s with room for %i by %i gets %s', (kind, width, height, shape) => {
  expect(fitting.fit({ size: 'auto' }, { kind, width, height })).toEqual({ shape });
});

test('Start fits the window, and New fits it as it then is', async () => {
  const app = await inTallTerminal();
  await app.go('maze/menu');
  await choose(app, words('menu.start'));
  expect(sizeOf(app.view())).toBe('11x17');
  app.shell.platform.boardSize = () => ({ width: 200, height: 37 });
  app.press('n');
  await app.wait();
  expect(sizeOf(app.view())).toBe('24x8');
});

test('the link of a fitted maze gives the same maze in another window', async () => {
  const app = await inTallTerminal();
  await app.follow({});
  const { rows } = app.view();
  const query = new URLSearchParams(app.nav.running.context.route.split('?')[1]);
  app.shell.platform.boardSize = () => ({ width: 200, height: 37 });
  await app.follow(Object.fromEntries(query));
  expect(rows).toHaveLength(17);
  expect(app.view().rows).toEqual(rows);
});

test.each([
  [{ seed: 'a' }, '19x10'],
  [{ size: 'small' }, '19x10'],
  [{ width: '19' }, '19x10'],
  [{ size: 'medium', shape: '9x21' }, '39x20'],
])('%o is not fitted', async (query, size) => {
  const app = await inTallTerminal();
  await app.follow(query);
  expect(sizeOf(app.view())).toBe(size);
});

test('the daily game, a room and a program get 19 by 10', async () => {
  const app = await inTallTerminal();
  await app.go('maze/daily');
  expect(sizeOf(app.view())).toBe('19x10');
  const { options } = newRoom(app.loaded, { ...app.loaded.options, mode: 'race' });
  expect(options).toEqual({ mode: 'race' });
  expect(sizeOf(startMatch(maze, requestFor(maze, { seed: 'a' })).observe(0))).toBe('19x10');
});

test('races of different shapes share a time limit and a record', async () => {
  const app = await inTallTerminal();
  for (const width of [50, 200]) {
    app.shell.platform.boardSize = () => ({ width, height: 40 });
    await app.follow({ mode: 'race' });
    expect(app.view().limitMs).toBe(90_000);
    const bot = maze.bots[0].create(new Random(''));
    while (!app.driver().isOver()) app.press(bot.decide(app.view()).action.direction);
    await app.wait();
  }
  expect(categorise(await app.records('maze'))).toMatchObject([{ played: 2, wins: 2 }]);
});
