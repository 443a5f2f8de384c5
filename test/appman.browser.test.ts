import { expect } from 'vitest';
import { STEP } from '../src/engine/geometry.ts';
import { POCKET_ROUTE } from '../src/games/appman/rules/game.fixture.ts';
import { browserTest, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { pattern, words } from './support/words.ts';

const EMPTY_MAZE = 'appman?mode=classic&layout=pocket&ghosts=0&speed=20';
const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };
const ARROWS = { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' };

async function clearMaze(page, steer) {
  await playerAt(page, 6, 4);
  for (const { direction, x, y } of POCKET_ROUTE) {
    await steer(direction);
    await playerAt(page, x, y);
  }
  await steer('up');
  await page.getByText(words('appman.result.cleared')).first().waitFor();
}

function steerButton(page, direction) {
  const name = words('key.steer', { label: words('appman.steer'), way: words(`key.${direction}`) });
  return page.getByRole('button', { name });
}

function playerAt(page, x, y) {
  return page.getByRole('img', { name: pattern('appman.board.maze', { x, y }) }).waitFor();
}

async function swipe(touch, direction) {
  const send = (type, touchPoints) => touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  const { x, y } = STEP[direction];
  await send('touchStart', [{ x: 180, y: 280 }]);
  await send('touchMove', [{ x: 180 + 50 * x, y: 280 + 50 * y }]);
  await send('touchEnd', []);
}

browserTest('the board is accessible, and standing still loses', async () => {
  const page = await openPage('appman?seed=a&speed=0.25');
  await playerAt(page, 12, 14);
  await expectAccessible(page);
  const quick = await openPage('appman?seed=a&speed=20');
  await quick
    .getByText(pattern('appman.result.caughtOnLevel', { level: 1 }))
    .first()
    .waitFor();
});

browserTest('arrow keys win a game', async () => {
  const page = await openPage(EMPTY_MAZE);
  await clearMaze(page, (direction) => page.keyboard.press(ARROWS[direction]));
});

browserTest('on a phone, swipes and the pad steer App-Man to a win', async () => {
  const page = await openPage(EMPTY_MAZE, PHONE);
  await playerAt(page, 6, 4);
  await expectAccessible(page);
  const touch = await page.context().newCDPSession(page);
  const tap = (direction) => steerButton(page, direction).tap();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  let turns = 0;
  await clearMaze(page, (direction) => (turns++ % 3 ? swipe(touch, direction) : tap(direction)));
});

browserTest('on a small phone the maze takes the width, over large buttons', async () => {
  const page = await openPage('appman?ghosts=0', SMALL_PHONE);
  const maze = await page.getByRole('img', { name: pattern('appman.board.maze') }).boundingBox();
  expect(maze.width).toBe(375);
  const board = await page.getByRole('main').boundingBox();
  for (const direction of Object.keys(ARROWS)) {
    const { y, width, height } = await steerButton(page, direction).boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    expect(y + height).toBeLessThanOrEqual(board.y + board.height);
  }
});

browserTest('on a phone, holding a button rewinds a practice game to its start', async () => {
  const page = await openPage('appman?seed=a&practice=on&ghosts=0&speed=4', PHONE);
  await steerButton(page, 'left').tap();
  await playerAt(page, 4, 14);
  await expectAccessible(page);
  const rewind = page.getByRole('button', { name: words('appman.board.rewind') });
  const { x, y } = await rewind.boundingBox();
  const touch = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + 20, y: y + 20 }];
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await playerAt(page, 12, 14);
  await page.getByText(words('appman.coinsLeft', { coins: 179 })).waitFor();
});
