import { describe, expect, test } from 'vitest';
import { readText } from '../formats/read.ts';
import { oddsOf } from '../odds/analyze.ts';
import { newMatch } from '../rules/board.fixture.ts';
import { isCovered, viewOfPosition } from '../rules/board.ts';
import { allCells, pointOf } from '../rules/grid.ts';
import { MASKS } from '../rules/mask.ts';
import { hintFor } from './hint.ts';

function hintOn(text, hintedMines = []) {
  const position = viewOfPosition(readText(text.replaceAll('/', '\n')), { mask: MASKS.square });
  return hintFor({ position, near: 0, hintedMines });
}

/** Checks a hint against the exact odds, and plays it. */
function followHint(match) {
  const position = match.observe(0);
  const { safe, mines, guess, text } = hintFor({ position, near: 0, hintedMines: [] });
  const { probabilities } = oddsOf(position);
  const proved = allCells(position).filter((c) => isCovered(position, c) && !probabilities[c]);
  expect(guess === undefined ? [] : proved).toEqual([]);
  expect(proved).toEqual(expect.arrayContaining(safe));
  expect(mines.every((cell) => match.state.layout[cell])).toBe(true);
  expect(text.length).toBeLessThanOrEqual(78);
  for (const cell of mines) match.act(0, { type: 'flag', ...pointOf(position, cell) });
  for (const cell of guess === undefined ? safe : [guess]) {
    match.act(0, { type: 'open', ...pointOf(position, cell) });
  }
}

describe('a hint', () => {
  test('gives one clue first, and builds on a proved flag or an earlier hint', () => {
    expect(hintOn('5x1x2/1H1HH')).toMatchObject({ clues: [0], mines: [1], safe: [] });
    const next = {
      clues: [2],
      safe: [3],
      text: 'The marked 1 already has its mine, so + is safe.',
    };
    expect(hintOn('5x1x2/1F1HH')).toMatchObject(next);
    expect(hintOn('5x1x2/1H1HH', [1])).toMatchObject(next);
  });

  test('sees the 1-2-1 as a pair of clues', () => {
    const hint = hintOn('3x2x2/121/HHH');
    expect(hint).toMatchObject({ clues: [1, 0], mines: [5] });
    expect(hint.text).toBe('The 2 can share only 1 mine with the 1, so it needs each ! as well.');
  });

  test('uses the mine count, and trusts no flag that it cannot prove', () => {
    expect(hintOn('4x1x1/H1HH')).toMatchObject({
      safe: [3],
      text: expect.stringMatching('fit 1 more mine'),
    });
    expect(hintOn('3x1x1/F1H')).toMatchObject({
      safe: [],
      text: expect.stringMatching(/You must guess.*50%/),
    });
  });

  test.each(Object.keys(MASKS))('is true, short, and guesses only when it must on %s', (mask) => {
    for (const seed of 'ab') {
      const match = newMatch({ mask, mines: 13, forgiving: true }, seed);
      match.act(0, { type: 'open', x: 4, y: 4 });
      while (!match.isOver) {
        followHint(match);
      }
    }
  });
});
