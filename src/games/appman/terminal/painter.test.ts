import { expect, test } from 'vitest';
import { openGame } from '../../../../test/support/arcade.ts';
import { words } from '../../../../test/support/words.ts';

test('the whole maze and its panel fit a standard terminal', async () => {
  const screen = (await openGame('appman')).text();
  const shown = [
    words('appman.banner.ready'),
    words('appman.coinsLeft', { coins: 179 }),
    'Crash',
    'Lag',
  ];
  for (const word of shown) expect(screen).toContain(word);
  expect(screen.match(/·/g).length).toBeGreaterThanOrEqual(175);
});

test('without colour or symbols, every figure has its own look', async () => {
  const screen = (await openGame('appman')).text({ colours: 'none', ascii: true });
  expect(screen).toMatch(/^[ -~\n]+$/);
  for (const figure of ['/"\\', '/=\\', '/8\\', '/~\\']) {
    expect(screen.split(figure), `${figure} in the maze and the panel`).toHaveLength(3);
  }
});

test('a large window gets pixel art', async () => {
  const game = await openGame('appman');
  expect(game.text()).not.toContain('▀');
  expect(game.text({ width: 130, height: 46 })).toContain('▀'.repeat(97));
});

test('a key steers, and holding it adds nothing to the log', async () => {
  const game = await openGame('appman', { options: { mode: 'classic' } });
  game.press('a');
  expect(game.text()).toContain(words('appman.panel.next', { turn: '←' }));
  await game.wait(2500);
  game.press('left');
  expect(game.view()).toMatchObject({ coins: 1, wanted: null, player: { x: 11, heading: 'left' } });
});

test('the closing animation runs out, and the results name the ghost', async () => {
  const game = await openGame('appman', {
    options: { mode: 'classic', layout: 'pocket', speed: 20 },
  });
  await game.wait(10_000);
  expect(game.scene().animations.ending.progress).toBe(1);
  expect(game.text()).toContain(words('appman.result.caught', { name: game.view().caughtBy }));
});

const PLAIN = { colours: 'none', ascii: true };
const DUEL = ['############', '#.Po     G #', '########## #', '#..........#', '############'];

async function waitUntil(game, holds) {
  for (let waited = 0; waited < 30_000 && !holds(); waited += 33) await game.wait(33);
  expect(holds()).toBe(true);
}

test('fright, an eaten ghost and its points all show without colour', async () => {
  const game = await openGame('appman', { files: { map: DUEL } });
  game.press('right');
  for (const sight of [';~;', '+200', 'o o']) {
    await waitUntil(game, () => game.text(PLAIN).includes(sight));
  }
});

test('a cleared maze flashes, and the next level is announced', async () => {
  const game = await openGame('appman', { files: { map: ['#####', '#P..#', '#####'] } });
  game.press('right');
  await waitUntil(game, () => game.scene().animations.wallColours.line === 'text');
  await waitUntil(game, () => game.scene().animations.wallColours.line === 'blue');
  await waitUntil(game, () => game.text().includes(words('appman.banner.level', { level: 2 })));
});

test('a death plays out and costs a life', async () => {
  const game = await openGame('appman');
  for (const sight of ['x_x', '-*-', `${words('appman.status.lives')} 2`]) {
    await waitUntil(game, () => game.text().includes(sight));
  }
});

test('a map larger than the window scrolls after the player', async () => {
  const wall = '#'.repeat(64);
  const map = [wall, `#P${' '.repeat(60)}o#`, `#.${wall.slice(2)}`, ...new Array(40).fill(wall)];
  const game = await openGame('appman', { files: { map } });
  const row = () => game.text().split('\n')[2].slice(0, 52);
  expect(row()).not.toMatch(/[●•]/);
  game.press('right');
  await waitUntil(game, () => game.view().player.x === 58);
  expect(row()).toMatch(/\^.\^ +[●•]/);
});

test('X-ray shows modes, targets and routes', async () => {
  const game = await openGame('appman');
  await game.wait(2500);
  expect(game.text()).not.toContain(words('appman.note.scatter'));
  game.press('x');
  expect(game.text()).toMatch(new RegExp(`Crash +${words('appman.note.scatter')}`));
  expect(game.text().split('\n')[1]).toContain('─C');
  expect(game.text()).toContain('* * *');
});

test("X-ray leaves App-Man's face alone when he is the target", async () => {
  const game = await openGame('appman', { options: { mode: 'classic' } });
  game.press('x');
  await game.wait(2500);
  expect(game.text().split('\n')[13].slice(0, 50)).toMatch(/\^[_o]\^/);
});

test.each([
  { width: 80, height: 24 },
  { width: 101, height: 34 },
])('at $width×$height, the kept picture follows coins as they go and come back', async (size) => {
  const game = await openGame('appman', { options: { practice: true } });
  const expectFreshPicture = () => {
    const kept = game.paint(size);
    game.paint({ width: 90, height: 30 });
    expect(kept.lines()).toEqual(game.paint(size).lines());
  };
  game.paint(size);
  game.press('left');
  await game.wait(3000);
  const { coins } = game.view();
  expectFreshPicture();
  game.press('r');
  await game.wait(400);
  expect(game.view().coins).toBeLessThan(coins);
  expectFreshPicture();
});

test('a replay tells nobody to move, and offers no steering', async () => {
  const game = await openGame('appman');
  await game.wait(2500);
  expect(game.text()).toContain(words('appman.notice.move'));
  game.press('escape', 'r');
  await game.wait();
  expect(game.text()).toContain(words('replay.takeOver'));
  expect(game.text()).not.toContain(words('appman.notice.move'));
  expect(game.scene().canSteer).toBe(false);
});
