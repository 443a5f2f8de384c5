import { describe, expect, test, vi } from 'vitest';
import { openGame } from '../../../../test/support/arcade.ts';
import { boardIn, readText } from '../formats/read.ts';
import { neighbours, pointOf } from '../rules/grid.ts';
import { faceOf } from './scene.ts';

/** The 2 at the left needs both of its covered neighbours, cells 0 and 1. */
const TWO_MINES = '**...*\n2.....\n';
/** The 1s at the left prove cell 0, and then free cells 2 and 8. */
const ONE_MINE = '*....*\n1.....\n';

async function playing(board, opens, options = {}) {
  const files = { file: boardIn(readText(board)) };
  const game = await openGame('mines', { files, options });
  const clickCell = (cell, button = 'left') => {
    for (const phase of ['press', 'release']) game.point({ phase, button, target: { cell } });
  };
  for (const cell of opens) clickCell(cell);
  const hint = async () => {
    const before = game.scene().evidence;
    game.press('i');
    await vi.waitFor(() => expect(game.scene().evidence).not.toBe(before));
  };
  /** Reaches the presenter only as a new view, like another player's move in a room. */
  const othersMove = (type, cell) => game.driver().act({ type, ...pointOf(game.view(), cell) });
  return { ...game, clickCell, hint, othersMove, kind: (cell) => faceOf(game.scene(), cell).kind };
}

describe('a proved mine is flagged by a click', () => {
  test('on each of the two in a hint, which stays until both are done', async () => {
    const game = await playing(TWO_MINES, [7]);
    await game.hint();
    const { text } = game.presenter().message();
    game.clickCell(0);
    expect([game.kind(0), game.kind(1)]).toEqual(['flag', 'provedMine']);
    expect(game.presenter().message().text).toBe(text);
    game.clickCell(1);
    expect(game.view()).toMatchObject({ status: 'playing', flags: 2 });
    expect(game.scene().evidence).toBeUndefined();
  });

  test.each([
    ['another player has moved', true, (game) => game.othersMove('open', 10)],
    ['a move of your own elsewhere', false, (game) => game.clickCell(10)],
    ['the next hint', true, (game) => game.hint()],
  ])('after %s', async (_, showsHint, interrupt) => {
    const game = await playing(TWO_MINES, [7]);
    await game.hint();
    await interrupt(game);
    expect(game.scene().evidence !== undefined).toBe(showsHint);
    game.clickCell(1);
    game.clickCell(1);
    expect(game.view()).toMatchObject({ status: 'playing', flags: 1 });
  });

  test.each([{ odds: true }, { solver: 'verdicts' }])('with %j', async (options) => {
    const game = await playing(TWO_MINES, [7], options);
    await vi.waitFor(() => expect(game.kind(0)).toBe('provedMine'));
    game.clickCell(0);
    expect(game.view()).toMatchObject({ status: 'playing', flags: 1 });
  });
});

test('a hint still comes if another player moves while it is worked out', async () => {
  const game = await playing(TWO_MINES, [7]);
  const coming = game.hint();
  game.othersMove('open', 10);
  await coming;
  expect(game.kind(0)).toBe('provedMine');
});

test('a hint crosses out a wrong flag, and a click then opens the cell', async () => {
  const game = await playing(ONE_MINE, [1, 7]);
  game.clickCell(0, 'right');
  game.clickCell(2, 'right');
  await game.hint();
  expect([game.kind(2), game.kind(8)]).toEqual(['wrong', 'provedSafe']);
  game.clickCell(2);
  expect(game.view().clues[2]).toBe(0);
});

test('on your own mask, a hint lights what its clues count, and pointing still works', async () => {
  const game = await playing(ONE_MINE, [9], { mask: 'o../x.o' });
  await game.hint();
  const [clue] = game.scene().evidence;
  expect(game.scene().lit).toEqual(new Set(neighbours(game.view(), clue)));
  game.point({ phase: 'move', target: { cell: 8 } });
  expect([...game.scene().lit]).toEqual([2, 10]);
});
