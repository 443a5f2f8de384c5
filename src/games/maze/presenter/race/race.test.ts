import { expect, test } from 'vitest';
import { openGame } from '../../../../../test/support/arcade.ts';
import { words } from '../../../../../test/support/words.ts';
import { DIRECTIONS, STEP } from '../../../../engine/geometry.ts';
import { VICTORY } from '../../../../ui/sound/tune.ts';
import { winningRoute } from '../../bots/route.fixture.ts';

const ROUTE = winningRoute({}, 'test');
const race = (options = {}) => openGame('maze', { options: { mode: 'race', ...options } });
const runner = (game) => game.view().runners[0];
const board = (game) => game.paint({ colours: 'none' }).lines().slice(1, -2).join('\n');
const pointer = (phase, { x, y }) => ({ phase, button: 'left', target: { x, y, side: 'up' } });

function cellAfter(moves) {
  const step = ({ x, y }, way) => ({ x: x + STEP[way].x, y: y + STEP[way].y });
  return ROUTE.slice(0, moves).reduce(step, { x: 0, y: 0 });
}

test('a swipe at each fork wins by the shortest way', async () => {
  const game = await race();
  let swipes = 0;
  for (; !game.driver().isOver() && swipes < ROUTE.length; swipes++) {
    game.nav.running.run(`dash-${ROUTE[runner(game).moves]}`);
    await game.wait(1000);
  }
  expect(runner(game)).toMatchObject({ status: 'finished', moves: ROUTE.length });
  expect(swipes).toBeLessThan(ROUTE.length * 0.75);
});

test('a turn that is swiped before its fork is taken there', async () => {
  const scout = await race();
  const exits = ROUTE.map((way) => {
    scout.press(way);
    return scout.view().you.exits;
  });
  // After this move the next turn is walled off, and after one more comes its fork.
  const move = exits.findIndex(
    (here, at) => here.length === 2 && !here.includes(ROUTE[at + 2]) && exits[at + 1]?.length > 2,
  );
  await scout.play('maze', { options: { mode: 'race' }, seed: 'test' });
  scout.press(...ROUTE.slice(0, move));
  scout.nav.running.run(`dash-${ROUTE[move]}`);
  scout.nav.running.run(`dash-${ROUTE[move + 2]}`);
  await scout.wait(1000);
  expect(scout.view().you.trail[move + 3]).toEqual(cellAfter(move + 3));
});

test('a dragged runner catches up along a corridor, but stays behind a wall', async () => {
  const game = await race();
  game.point(pointer('press', cellAfter(0)));
  game.point(pointer('move', cellAfter(2)));
  expect(runner(game)).toMatchObject({ ...cellAfter(2), moves: 2 });
  const { x, y } = cellAfter(2);
  for (const way of DIRECTIONS.filter((each) => !game.view().you.exits.includes(each))) {
    game.point(pointer('move', { x: x + STEP[way].x, y: y + STEP[way].y }));
  }
  game.point(pointer('release', cellAfter(2)));
  game.point(pointer('move', cellAfter(3)));
  expect(runner(game).moves).toBe(2);
});

test('a rival who has finished leaves the goal in sight, and gets no fanfare', async () => {
  const game = await race({ rival: 'fast' });
  game.setPreferences({ effects: true });
  await game.wait(220 * ROUTE.length + 100);
  expect(game.view().runners[1].status).toBe('finished');
  expect(board(game)).toContain('G');
  expect(game.heard).not.toContain(VICTORY);
});

test('reaching the goal brings a fanfare and confetti, which clears for the results', async () => {
  const game = await race();
  game.setPreferences({ effects: true });
  game.press(...ROUTE);
  await game.wait(400);
  expect(game.heard).toContain(VICTORY);
  expect(board(game).match(/x/g).length).toBeGreaterThan(10);
  await game.wait(900);
  expect(game.scene().celebration).toBeUndefined();
  expect(game.menu().title).toBe(words('maze.race.perfect'));
});

test('one key goes between the modes, and asks only deep in a race', async () => {
  const game = await race();
  for (const mode of ['explore', 'race']) {
    game.press('m');
    await game.wait();
    expect(game.view().mode).toBe(mode);
  }
  for (let move = 0; move < 100; move++) game.press(game.view().you.exits[0]);
  game.press('m');
  expect(game.menu().text).toBe(words('maze.race.atStake', { moves: 100 }));
});

test('a replay moves the rival by itself, and tells the viewer of no refusal', async () => {
  const game = await race({ rival: 'steady' });
  await game.wait(3000);
  await game.watch(game.replay());
  game.driver().setSpeed(0.5);
  await game.wait(4000);
  expect(game.view().runners[1].moves).toBeGreaterThan(3);
  expect(game.text()).not.toContain(words('replay.watching'));
});

test('deep in a race, giving up takes a second press, which a double tap is not', async () => {
  const game = await race();
  for (let move = 0; move < 100; move++) game.press(game.view().you.exits[0]);
  game.press('0', '0');
  expect(game.text()).toContain(words('race.confirmGiveUp'));
  expect(runner(game).status).toBe('running');
  await game.wait(500);
  game.press('0');
  expect(runner(game).status).toBe('resigned');
});
