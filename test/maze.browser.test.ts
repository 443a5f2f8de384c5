import { encode as encodeBmp } from 'bmp-ts';
import { expect } from 'vitest';
import { STEP } from '../src/engine/geometry.ts';
import { winningRoute } from '../src/games/maze/bots/route.fixture.ts';
import { Camera } from '../src/ui/web/camera.ts';
import { browserTest, expectAccessible, openPage, PHONE } from './support/browser.ts';
import { pattern, words } from './support/words.ts';

const SMALL = { width: 6, height: 5 };
const button = (page, id) =>
  page.getByRole('button', { name: new RegExp(`^${words(`maze.${id}`)}`) }).first();
const says = (page, text) => page.getByText(text).first().waitFor();

/** The middle of a cell on the page, while the whole maze is shown. */
async function spot(page, maze, x, y): Promise<[number, number]> {
  const box = await page.locator('.maze-canvas').boundingBox();
  const camera = new Camera();
  camera.frame(box, maze);
  const at = camera.toScreen({ x: x + 0.5, y: y + 0.5 });
  return [box.x + at.x, box.y + at.y];
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

/** Plays frames of a touch gesture. Each frame lists where the fingers are. */
async function touch(page, ...frames) {
  const input = await page.context().newCDPSession(page);
  for (const [index, fingers] of frames.entries()) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await input.send('Input.dispatchTouchEvent', {
      type: index ? 'touchMove' : 'touchStart',
      touchPoints,
    });
  }
  await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

browserTest('exploring by mouse: place, drag, zoom, pan, search and step back', async () => {
  const page = await openPage('maze?seed=a&size=square&speed=100000');
  const at = (x, y) => spot(page, { width: 30, height: 30 }, x, y);
  await page.mouse.click(...(await at(3, 3)));
  await drag(page, await at(3, 3), await at(0, 0));
  await says(page, '0,0');

  const middle = await at(15, 15);
  await page.mouse.move(...middle);
  await page.mouse.wheel(0, -3000);
  await drag(page, middle, [middle[0] - 144, middle[1]]);
  await page.mouse.click(...middle);
  await says(page, '17,15');

  await button(page, 'command.solve').click();
  await says(page, pattern('maze.search.foundShortest'));
  await expectAccessible(page);
  await button(page, 'command.stepBack').click();
  await says(page, pattern('maze.search.push', { here: /\d+,\d+/ }));
  await button(page, 'command.back').click();
  await says(page, words('maze.edit.ready'));
});

browserTest('exploring by touch: tap the ends, pinch, and search', async () => {
  const page = await openPage('maze?seed=a&speed=1000', PHONE);
  const at = (x, y) => spot(page, { width: 19, height: 10 }, x, y);
  await page.touchscreen.tap(...(await at(2, 7)));
  await says(page, '2,7');
  const [[x, y], beside] = [await at(9, 5), await at(13, 5)];
  const apart = (gap) => [
    [x - gap, y],
    [x + gap, y],
  ];
  await touch(page, apart(40), apart(60), apart(80));
  await page.touchscreen.tap(...beside);
  await says(page, '11,5');
  await button(page, 'command.solve').tap();
  await says(page, pattern('maze.search.foundShortest'));
  await expectAccessible(page);
});

browserTest('a race in fog is won by dragging the runner', async () => {
  const page = await openPage(
    'maze?mode=race&fog=on&clock=stopwatch&width=6&height=5&seed=a',
    PHONE,
  );
  await says(page, pattern('maze.race.begin'));
  await expectAccessible(page);
  let [x, y] = [0, 0];
  const frames = [[await spot(page, SMALL, x, y)]];
  for (const direction of winningRoute(SMALL, 'a')) {
    [x, y] = [x + STEP[direction].x, y + STEP[direction].y];
    frames.push([await spot(page, SMALL, x, y)]);
  }
  await touch(page, ...frames);
  await says(page, words('maze.race.perfect'));
});

browserTest('a new maze fills a phone, and the race is a tap away and takes a swipe', async () => {
  const page = await openPage('maze', PHONE);
  await button(page, 'label.race').tap();
  await says(page, pattern('maze.race.begin'));
  await expect.poll(() => page.url()).toContain('mode=race&size=auto&shape=11x17');
  const [[left, top], [right, bottom]] = await Promise.all(
    [
      [-0.5, -0.5],
      [10.5, 16.5],
    ].map(([x, y]) => spot(page, { width: 11, height: 17 }, x, y)),
  );
  expect(((right - left) * (bottom - top)) / (360 * 700)).toBeGreaterThan(0.7);
  await touch(page, [[180, 300]], [[220, 300]], [[220, 340]]);
  await says(page, pattern('maze.race.at', { at: /\d+,\d+/ }));
  await button(page, 'label.explore').tap();
  await says(page, words('maze.edit.chooseStart'));
  await expectAccessible(page);
});

browserTest('a race is begun by keys, and given up', async () => {
  const page = await openPage('maze?mode=race&width=6&height=5&seed=a');
  await says(page, pattern('maze.race.begin'));
  await page.keyboard.press(winningRoute(SMALL, 'a')[0] === 'down' ? 'ArrowDown' : 'ArrowRight');
  await says(page, pattern('maze.race.at', { at: /0,1|1,0/ }));
  await page.keyboard.press('0');
  await page.getByRole('heading', { name: words('maze.race.resigned') }).waitFor();
});

browserTest(
  'a file dropped on the title page opens, is edited by touch, and is saved',
  async () => {
    const page = await openPage('maze/menu', PHONE);
    await says(page, words('maze.option.file'));
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(['#######\n#S    #\n#    G#\n#######\n'], 'room.txt'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    });
    await says(page, words('maze.edit.ready'));
    await button(page, 'tool.open').tap();
    await button(page, 'label.blocks').tap();
    await says(page, words('maze.tool.blockHelp'));
    const at = (x, y) => spot(page, { width: 7, height: 4 }, x, y);
    await touch(page, [await at(3, 1)], [await at(3, 2)]);
    await button(page, 'command.solve').tap();
    await says(page, words('maze.status.solverStep', { solver: words('maze.solver.backtracker') }));
    await button(page, 'label.versus').tap();
    await says(page, words('maze.search.noPath', { reachable: 4 }));
    expect(await page.locator('.maze-canvas').count()).toBe(2);
    await expectAccessible(page);
    await button(page, 'command.back').tap();
    await button(page, 'command.undo').tap();
    await button(page, 'command.solve').tap();
    await says(page, pattern('maze.compare.first', { shortest: 5 }));
    const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('8')]);
    expect(download.suggestedFilename()).toMatch(/^maze-\w+-solved\.png$/);
  },
);

browserTest("a dropped BMP opens, though its decoder was written for Node's Buffer", async () => {
  const plan = '# ####   #### #';
  const data = Buffer.from(
    [...plan].flatMap((symbol) => new Array(4).fill(symbol === '#' ? 0 : 255)),
  );
  const bytes = [...encodeBmp({ width: 5, height: 3, data, bitPP: 24 }).data];
  const page = await openPage('maze/menu', PHONE);
  await says(page, words('maze.option.file'));
  await page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(content)], 'maze.bmp'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, bytes);
  await says(page, words('maze.edit.ready'));
});
