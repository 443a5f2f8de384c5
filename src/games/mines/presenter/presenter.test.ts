import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { choose, openArcade, openGame } from '../../../../test/support/arcade.ts';
import { inOrder, pattern, words } from '../../../../test/support/words.ts';
import { WorkerJobs } from '../../../runtime/worker-jobs.ts';
import { layoutAfter } from '../rules/board.fixture.ts';
import { neighbours } from '../rules/grid.ts';
import { solve } from '../solver/solve.ts';
import { numeral } from './scene.ts';

/** A game whose middle cell is open, with a mouse that goes by cell. */
async function opened(options = {}) {
  const game = await openGame('mines', { options, seed: 'a' });
  game.press('space');
  const point = (phase, button, cell) => game.point({ phase, button, target: { cell } });
  const clickCell = (cell, button = 'left') => {
    point('press', button, cell);
    point('release', button, cell);
  };
  return { ...game, point, clickCell };
}

const { mined, safe } = layoutAfter({ x: 4, y: 4 }, {}, 'a');

/** A clue whose chord flags the one covered cell beside it. */
function loneMine(view) {
  const covered = (cell) => neighbours(view, cell).filter((other) => view.clues[other] === null);
  const clue = view.clues.findIndex((value, cell) => value === 1 && covered(cell).length === 1);
  return { clue, mine: covered(clue)[0] };
}

describe('the mouse', () => {
  test.each(['left', 'middle', 'left right', 'right left'])('chords with %s', async (names) => {
    const buttons = names.split(' ');
    const game = await opened();
    const { clue, mine } = loneMine(game.view());
    for (const button of buttons) game.point('press', button, clue);
    for (const button of buttons) game.point('release', button, clue);
    expect(game.view().marks[mine]).toBe('flag');
    expect(game.view().moves).toBe(2);
  });

  test('presses a cell down, and opens nothing if it is let go elsewhere', async () => {
    const game = await opened();
    game.point('press', 'left', mined[0].cell);
    expect([...game.scene().pressed]).toEqual([mined[0].cell]);
    game.point({ phase: 'release', button: 'left', target: undefined });
    expect(game.view().moves).toBe(1);
    expect(game.scene().pressed.size).toBe(0);
  });

  test('flags with the right button, or the left in flag mode', async () => {
    const game = await opened();
    game.clickCell(mined[0].cell, 'right');
    game.press('t');
    game.clickCell(mined[1].cell);
    expect(game.text()).toContain(`${words('mines.status.left')} 8`);
    game.clickCell(mined[0].cell);
    expect(game.text()).toContain(`${words('mines.status.left')} 9`);
  });

  test('lights up what a lopsided clue counts, unless told not to', async () => {
    const game = await opened({ mask: '.o/x.' });
    game.point('move', undefined, 10);
    expect([...game.scene().lit]).toEqual([2]);
    game.setOptions({ highlight: false });
    expect(game.scene().lit.size).toBe(0);
  });
});

test('the timer runs without input, and stops at the end', async () => {
  const game = await opened();
  await game.wait(1234);
  expect(game.text()).toContain(`${words('mines.status.time')} 1.234`);
  game.clickCell(mined[0].cell);
  await game.wait(500);
  expect(game.text()).toContain(`${words('mines.status.time')} 1.234`);
});

test.each(['m', 'p'])('the timer stands still behind the page that %s opens', async (key) => {
  const game = await opened();
  await game.wait(1000);
  game.press(key);
  await game.wait(5000);
  game.press('escape', 'escape');
  await game.wait(5000);
  game.press('b');
  await game.wait(234);
  expect(game.text()).toContain(`${words('mines.status.time')} 1.234`);
});

test.each(['n', 'escape n', 'm enter'])('%s asks before it ends a game under way', async (keys) => {
  const game = await opened();
  game.clickCell(mined[0].cell, 'right');
  game.press(...keys.split(' '));
  await game.wait(1000);
  expect(game.menu().text).toBe(words('mines.atStake', { moves: 2 }));
  expect(game.view().moves).toBe(2);
  await choose(game, words('play.anewYes'));
  expect(game.view().moves).toBe(0);
});

test('forgiving play ends with its mistakes', async () => {
  const game = await opened({ forgiving: true });
  for (const { cell } of [mined[0], mined[1], ...safe]) game.clickCell(cell);
  expect(game.text()).toMatch(pattern('mines.play.finished', { mistakes: 2 }));
});

describe('the assist', () => {
  test('answers later, in order, overrides a wrong flag and logs the cells', async () => {
    const game = await opened({ assist: true });
    const act = vi.spyOn(game.driver(), 'act');
    const verdicts = [...solve(game.view()).mined];
    const [free, mine] = [false, true].map((is) => verdicts.find(([, mined]) => mined === is)[0]);
    game.clickCell(free, 'right');
    game.clickCell(free, 'middle');
    game.clickCell(mine, 'middle');
    expect(game.view().clues[free]).toBeNull();
    await vi.waitFor(() => expect(game.view().marks[mine]).toBe('flag'));
    expect(game.view().clues[free]).not.toBeNull();
    expect(act.mock.calls[1][0]).toEqual({
      type: 'resolve',
      safe: [{ x: free % 9, y: Math.floor(free / 9) }],
      mines: [],
    });
  });

  test('says that it needs a clue before the first open', async () => {
    const game = await openGame('mines', { options: { assist: true } });
    game.press('c');
    expect(game.text()).toContain(words('mines.solver.needsClue'));
  });

  test(words('mines.solver.nothingNew'), async () => {
    const game = await opened({ assist: true });
    game.clickCell(0, 'middle');
    await vi.waitFor(() => expect(game.text()).toContain(words('mines.solver.nothingNew')));
    expect(game.view().moves).toBe(1);
  });
});

test('v shows verdicts, then equations whose letters are on the board', async () => {
  const game = await opened();
  game.press('v');
  await vi.waitFor(() => expect(game.text()).toMatch(pattern('mines.solver.proved', { safe: 10 })));
  game.press('v');
  const verdict = `${words('mines.equations.safe', { cells: 'a' })}, ${words('mines.equations.mined', { cells: 'd' })}`;
  expect(game.text()).toMatch(inOrder(`${words('mines.equations.combined')}: d-a = 1`, verdict));
  expect(game.text()).toMatch(/\+a .* !d/);
  game.press('v');
  expect(game.text()).not.toContain('!');
});

describe('the odds', () => {
  const ELSEWHERE = pattern('mines.odds.elsewhere', { advice: '', risk: /\d+/ });
  const EXPERT = { size: 'expert', noGuess: true, firstClick: 'fixed', odds: true };

  async function withOdds() {
    const game = await openGame('mines', { options: EXPERT, seed: 'a' });
    await vi.waitFor(() => expect(game.text()).toMatch(ELSEWHERE));
    return game;
  }

  test.each(['true', 'none'])('never run into a neighbour on expert (%s)', async (colours) => {
    const rows = (await withOdds()).paint({ colours }).lines().slice(3, 19).join('\n');
    expect(rows).toMatch(/\.\d\.\d/);
    expect(rows).not.toMatch(/\d\d/);
  });

  test('are given exactly for the cell under the cursor', async () => {
    const game = await withOdds();
    expect(game.text()).toContain(`${words('mines.status.risk')} –`);
    const cell = game.scene().odds.probabilities.findIndex((risk) => risk > 0.7 && risk < 0.9);
    game.point({ phase: 'move', target: { cell } });
    expect(game.text()).toContain(`${words('mines.status.risk')} 79%`);
  });

  test('come back with one key after a hint has hidden them', async () => {
    const game = await withOdds();
    game.press('i');
    await vi.waitFor(() => expect(game.scene().odds).toBeUndefined());
    game.press('o');
    expect(game.text()).toMatch(ELSEWHERE);
  });

  test('come when the pause menu switches them on, but never from painting', async () => {
    const game = await opened();
    const run = vi.spyOn(WorkerJobs.prototype, 'run');
    onTestFinished(() => run.mockRestore());
    game.setOptions({ odds: true, solver: 'verdicts' });
    const [scene, text] = [game.scene(), game.text()];
    expect(game.text()).toBe(text);
    expect(game.scene()).toBe(scene);
    expect(run).not.toHaveBeenCalled();
    await vi.waitFor(() => expect(game.scene().odds && game.scene().verdicts).toBeDefined());
  });

  test('are shown for the example position, whatever the mask', async () => {
    const game = await opened({ mask: 'knight' });
    game.press('p');
    await vi.waitFor(() =>
      expect(game.text()).toMatch(inOrder(words('mines.analysis.example'), '78%')),
    );
  });
});

describe('the cursor', () => {
  test('goes to each move of a replay', async () => {
    const game = await opened();
    game.clickCell(mined[0].cell, 'right');
    game.clickCell(mined[1].cell);
    await game.wait(2000);
    game.press('r');
    await game.wait();
    game.press('end');
    expect(game.scene().cursor).toBe(mined[1].cell);
    game.press('left');
    expect(game.scene().cursor).toBe(mined[0].cell);
  });

  test('goes to a start that the game has chosen, and is left alone after its own', async () => {
    const corner = await openGame('mines', { options: { mask: 'corner', noGuess: true } });
    await vi.waitFor(() => expect(corner.scene().cursor).toBe(72));
    const own = await opened({ noGuess: true });
    own.press('left');
    await vi.waitFor(() => expect(own.view().clues[40]).toBe(0));
    expect(own.scene().cursor).toBe(39);
  });
});

describe('after the end', () => {
  async function lost(options) {
    const game = await opened(options);
    game.clickCell(mined[0].cell);
    return game;
  }

  test('no key for a move is offered', async () => {
    const [review, restart, move] = ['review', 'restart', 'move'].map((id) =>
      words(`mines.command.${id}`),
    );
    const bar = (await lost()).paint().lines()[23].replace(/ +/g, ' ');
    expect(bar).toContain(`e ${review} n ${restart} ←↑↓→ ${move} ${words('key.escape')}`);
  });

  test("the review of a bot's game takes the viewer's line and keys, until it is left", async () => {
    const game = openArcade();
    await game.go('mines/menu');
    game.paint();
    game.press('b');
    await vi.waitFor(() => {
      game.press('end');
      expect(game.view().history).toBeDefined();
    });
    game.press('e');
    await vi.waitFor(() =>
      expect(game.text()).toMatch(new RegExp(`${words('mines.review.click')} \\d+`)),
    );
    game.press(...game.view().history.clicks.map(() => 'left'));
    expect(game.text()).toMatch(
      inOrder(
        pattern('mines.review.free'),
        `b ${words('mines.command.back')} ← ${words('mines.review.earlier')}`,
      ),
    );
    game.press('b');
    expect(game.text()).toContain(words('replay.takeOver'));
  });

  test('the review keeps the numerals, and ignores a cell that was never opened', async () => {
    const game = await lost({ chinese: true });
    game.press('e');
    await vi.waitFor(() =>
      expect(game.text()).toMatch(inOrder(`${words('mines.review.click')} 2/2`, '二')),
    );
    game.clickCell(40);
    game.clickCell(mined[1].cell);
    expect(game.text()).toContain(`${words('mines.review.click')} 1/2`);
  });
});

test('Chinese numerals take at most two characters', () => {
  const written = [0, 7, 10, 15, 20, 24, 48].map((clue) => numeral(clue, true));
  expect(written).toEqual(['', '七', '十', '十五', '廿', '廿四', '卌八']);
});

test('n starts a new game, as it does in the menus', async () => {
  const game = await openGame('mines');
  game.press('space');
  expect(game.text()).toContain(`n ${words('mines.command.restart')}`);
  game.press('n');
  await game.wait();
  expect(game.view().opened).toBe(0);
});
