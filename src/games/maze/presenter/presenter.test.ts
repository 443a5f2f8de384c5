import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { openGame } from '../../../../test/support/arcade.ts';
import { pattern, words } from '../../../../test/support/words.ts';
import { Random } from '../../../engine/random.ts';
import { maze } from '../rules/game.ts';

const PLAIN = { colours: 'none' };
const PUSH_OR_POP = anyOf('maze.search.push', 'maze.search.pop');
const FOUND = anyOf('maze.search.foundShortest', 'maze.search.foundLonger');

const label = (name) => words(`maze.label.${name}`);

function anyOf(...ids) {
  return new RegExp(ids.map((id) => pattern(id, { here: /\d+,\d+/ }).source).join('|'));
}

/** Where the middle of a cell is on an 80 by 24 screen, in a maze of the default size. */
const spot = (x: number, y: number) => [3 + 4 * x, 2 + 2 * y];
/** Without the top and bottom walls, in which a caption and a legend may stand. */
const board = (game, look = PLAIN) => game.paint(look).lines().slice(2, -3).join('\n');

async function searching(options = {}, seed = 'a') {
  const game = await openGame('maze', { options, seed });
  game.press('r', 'enter');
  return game;
}

describe('placing', () => {
  test('keys place and clear the ends, and f waits for both', async () => {
    const game = await openGame('maze');
    game.press('right', 'space', 'f');
    expect(game.scene()).toMatchObject({ activity: 'place', start: { x: 1, y: 0 }, goal: null });
    game.press('down', '2', '1');
    expect(game.view()).toMatchObject({ start: null, goal: { x: 1, y: 1 } });
    game.press('left', 'left', '1', 'enter');
    expect(game.scene()).toMatchObject({ activity: 'watch', start: { x: 0, y: 1 } });
  });

  test('the mouse places, drags and removes an end', async () => {
    const game = await openGame('maze');
    game.click(...spot(2, 3));
    game.click(...spot(18, 9));
    expect(game.view()).toMatchObject({ start: { x: 2, y: 3 }, goal: { x: 18, y: 9 } });
    game.mouse('press', ...spot(2, 3), 'left');
    game.mouse('move', ...spot(5, 4), 'left');
    game.mouse('release', ...spot(5, 4), 'left');
    game.click(...spot(18, 9));
    expect(game.view()).toMatchObject({ start: { x: 5, y: 4 }, goal: null });
  });
});

describe('editing', () => {
  test('Enter picks the ends and starts a search', async () => {
    const game = await openGame('maze');
    game.press('enter');
    await game.wait(200);
    expect(game.text()).toMatch(
      new RegExp(
        pattern('maze.status.solverStep', {
          solver: words('maze.solver.backtracker'),
        }).source.concat(' [1-9]'),
      ),
    );
  });

  test('saving mud as text says that it is lost', async () => {
    const game = await openGame('maze');
    game.press('e', 'e', 'space', '7');
    await expect.poll(() => game.text()).toContain(words('maze.save.losesMud'));
    expect(game.exported()).toHaveLength(1);
  });

  test('keys toggle the wall that the cursor faces, and paint mud', async () => {
    const game = await openGame('maze');
    const digit = () => Number.parseInt(game.view().rows[0][0], 32);
    const before = digit();
    game.press('e', 'down', 'space', 'e', 'space');
    expect(digit()).toBe((before ^ 4) + 16);
    expect(board(game)).toContain('~');
    game.press('u', 'u');
    expect(digit()).toBe(before);
  });

  test('a drag along a line is one straight stroke, and one undo', async () => {
    const game = await openGame('maze');
    const { rows } = game.view();
    game.press('e');
    const [[left, y], [right]] = [spot(0, 3), spot(18, 3)];
    game.mouse('press', left, y + 1, 'left');
    game.mouse('move', right, y + 2, 'left');
    game.mouse('release', right, y + 2, 'left');
    const waysDown = [...game.view().rows[3]].map((digit) => Number.parseInt(digit, 16) & 4);
    expect(new Set(waysDown).size).toBe(1);
    game.press('u');
    expect(game.view()).toMatchObject({ rows, canUndo: false });
  });
});

describe('a search', () => {
  test('runs at the chosen speed, and rests in a pause', async () => {
    const game = await searching({ speed: 10 });
    await game.wait(1000);
    game.press('up');
    await game.wait(1020);
    game.press('space');
    await game.wait(1000);
    const [step, ...others] = game.presenter().status();
    expect([step.value, others.at(-1).value]).toEqual([
      expect.stringMatching(/^(39|40)$/),
      words('maze.label.stepsASecond', { speed: 30 }),
    ]);
    expect(game.text()).toMatch(PUSH_OR_POP);
    expect(game.presenter().frameMs()).toBeUndefined();
  });

  test.each(['backtracker', 'breadth-first'])('steps back exactly: %s', async (solver) => {
    const game = await searching({ solver, width: 6, height: 4, loops: 30 });
    game.press('home');
    const screens = [];
    while (!FOUND.test(game.text())) {
      screens.push(game.text());
      game.press('right');
    }
    expect(screens.length).toBeGreaterThan(5);
    for (const screen of screens.reverse()) {
      game.press('left');
      expect(game.text()).toBe(screen);
    }
  });

  test('shows both paths where loops mislead the backtracker', async () => {
    const game = await searching({ loops: 50 });
    game.press('end');
    const [found, shortest] = pattern('maze.search.foundLonger', {
      hasMud: false,
      found: /\d+/,
      shortest: /\d+/,
    })
      .exec(game.text())[0]
      .match(/\d+/g);
    expect(Number(found)).toBeGreaterThan(Number(shortest));
    expect(board(game).match(/\*/g)).toHaveLength(2 * shortest - 1);
    expect(board(game)).toContain('o');
    game.press('t', 'end');
    expect(game.text()).toContain(
      words('maze.search.foundShortest', { hasMud: false, found: Number(shortest) }),
    );
  });

  test('shows the reachable area when there is no path', async () => {
    const game = await openGame('maze', { options: { blocked: 30 } });
    const symbols = game.view().rows.join('');
    const sealed = symbols.indexOf('0');
    game.press('r');
    game.click(...spot(sealed % 19, Math.floor(sealed / 19)));
    game.press('enter', 'end');
    const [reached] = pattern('maze.search.noPath').exec(game.text())[0].match(/\d+/);
    expect(board(game).match(/[+S]/g)).toHaveLength(Number(reached));
    game.press('b');
    expect(board(game)).not.toContain('+');
  });

  test('has a legend and its guarantee in the walls of a maze that fills the window', async () => {
    const game = await searching({ solver: 'a-star' });
    const lines = game.paint({ ascii: true }).lines();
    const inWall = (line) => /[-+] (.*) [-+]/.exec(line)[1];
    expect(inWall(lines[1])).toBe(`A*  ${words('maze.guarantee.cheapest')}`);
    expect(inWall(lines[21])).toBe(
      `?? ${label('frontier')}  .. ${label('visited')}  ^v ${label('speed')}`,
    );
  });

  test.each([
    ['greedy', {}],
    ['greedy', PLAIN],
    ['greedy,a-star', {}],
    ['greedy,a-star,dead-end-filling', {}],
  ])('beside %s it fits 80 by 24 with no scrolling: %o', async (versus, look) => {
    const game = await searching({ versus });
    game.press('end');
    const panes = 1 + versus.split(',').length;
    const screen = game
      .paint(look)
      .lines()
      .slice(1, -2)
      .join('\n')
      .replace(`↑↓ ${label('speed')}`, '');
    expect(screen).not.toMatch(/[←↑↓→]/);
    const guarantees = ['cheapest', 'fewestMoves', 'none'].map((id) =>
      words(`maze.guarantee.${id}`),
    );
    const unnamed = screen.replace(words('maze.solver.greedy'), '');
    for (const part of [`${words('maze.status.length')} \\d+`, guarantees.join('|'), 'G']) {
      expect(unnamed.match(new RegExp(part, 'g'))).toHaveLength(panes);
    }
  });

  test('starts again when the pause menu changes the solver, but not the speed or walls', async () => {
    const game = await searching();
    game.press('end');
    const titles = () => game.scene().panes.map(({ caption }) => caption.title);
    game.press('escape');
    game.setOptions({ speed: '100', walls: 'blocks' });
    expect(titles()).toEqual([words('maze.solver.backtracker')]);
    expect(game.presenter().message().text).toMatch(FOUND);
    game.setOptions({ solver: 'greedy' });
    expect(titles()).toEqual([words('maze.solver.greedy')]);
    expect(game.presenter().message().text).not.toMatch(FOUND);
    game.press('escape');
    await game.wait(50);
    expect(titles()).toEqual([words('maze.solver.greedy')]);
  });

  test('stays in sight in a maze larger than the window', async () => {
    const game = await searching({ size: 'large', speed: 1000 });
    for (let frame = 0; frame < 5; frame++) {
      await game.wait(50);
      expect(board(game)).toContain('@');
    }
  });
});

describe('a race', () => {
  test('a rival runs while the player stands still', async () => {
    const game = await openGame('maze', { options: { mode: 'race', rival: 'steady' } });
    await game.wait(2100);
    expect(game.view().runners[1].moves).toBe(5);
    expect(board(game)).toContain('2');
  });

  test('a dash follows the corridor to a fork or a dead end', async () => {
    const game = await openGame('maze', { options: { mode: 'race' } });
    const navigator = maze.bots[0].create(new Random(''));
    const ahead = () => game.view().you.exits.length - 1;
    do game.press(navigator.decide(game.view()).action.direction);
    while (ahead() !== 1);
    const before = game.view().runners[0].moves;
    game.press('space');
    await game.wait(2000);
    expect(game.view().runners[0].moves).toBeGreaterThan(before);
    expect(ahead()).not.toBe(1);
  });

  test('time runs out with no key pressed, and the shortest way is shown', async () => {
    const game = await openGame('maze', { options: { mode: 'race', clock: 'tight', fog: true } });
    await game.wait(game.view().limitMs - 500);
    expect(game.text()).toContain(`${words('maze.status.timeLeft')} 0:01`);
    expect(board(game)).toContain('░');
    await game.wait(800);
    expect(game.text()).toContain(words('maze.race.outOfTime'));
    expect(board(game).match(/\*/g)).toHaveLength(2 * game.view().shortest - 1);
  });
});

test.each(['lines', 'blocks'])('a click finds its cell at any size and zoom: %s', async (walls) => {
  const game = await openGame('maze', { options: { size: 'square', walls } });
  const looks = [{}, { width: 60, height: 20, ascii: true }, { width: 200, height: 70 }];
  game.press('right', 'right', 'down');
  for (const look of looks) {
    for (const zoom of ['x', 'z', 'z', 'z']) {
      game.press(zoom, '1');
      const lines = game.paint(look).lines().slice(1, -2);
      const x = Math.min(...lines.map((line) => line.indexOf('S')).filter((at) => at >= 0));
      game.click(x, 1 + lines.findIndex((line) => line[x] === 'S'));
      expect(game.scene()).toMatchObject({ start: null, cursor: { x: 2, y: 1 } });
    }
  }
});

test.each([
  ['an edit', {}, ['e', 'space']],
  ['a finished generator', {}, ['g', 'end']],
  ['finished searches', { versus: 'greedy' }, ['r', 'enter', 'end']],
  ['a race', { mode: 'race', fog: true }, ['down', 'right', '0']],
])('reading and painting %s changes nothing in the presenter', async (_, options, keys) => {
  const game = await openGame('maze', { options: { width: 6, height: 4, ...options } });
  game.press(...keys);
  const presenter = game.presenter();
  const before = inspect(presenter, { depth: null });
  presenter.commands();
  expect(game.text()).toBe(game.text());
  expect(inspect(presenter, { depth: null })).toBe(before);
});
