import { describe, expect, test } from 'vitest';
import { pattern, words } from '../../../../test/support/words.ts';
import { english } from '../../../engine/messages.ts';
import { readText } from '../formats/read.ts';
import { oddsOf } from '../odds/analyze.ts';
import { newMatch } from '../rules/board.fixture.ts';
import { isCovered, viewOfPosition } from '../rules/board.ts';
import { allCells, pointOf } from '../rules/grid.ts';
import { MASKS } from '../rules/mask.ts';
import { hintFor } from './hint.ts';

function hintOn(text, hintedMines = []) {
  const position = viewOfPosition(readText(text.replaceAll('/', '\n')), { mask: MASKS.square });
  const hint = hintFor({ position, near: 0, hintedMines });
  return { ...hint, text: english(hint.text) };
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
  expect(english(text).length).toBeLessThanOrEqual(78);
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
      text: words('mines.hint.satisfied', { clue: 1, safe: 1 }),
    };
    expect(hintOn('5x1x2/1F1HH')).toMatchObject(next);
    expect(hintOn('5x1x2/1H1HH', [1])).toMatchObject(next);
  });

  test('sees the 1-2-1 as a pair of clues', () => {
    const hint = hintOn('3x2x2/121/HHH');
    expect(hint).toMatchObject({ clues: [1, 0], mines: [5] });
    expect(hint.text).toBe(words('mines.hint.needsOwn', { clue: 2, other: 1, shared: 1 }));
  });

  test('uses the mine count, and trusts no flag that it cannot prove', () => {
    expect(hintOn('4x1x1/H1HH')).toMatchObject({
      safe: [3],
      text: words('mines.hint.total', { left: 1 }),
    });
    expect(hintOn('3x1x1/F1H')).toMatchObject({
      safe: [],
      text: expect.stringMatching(pattern('mines.odds.mustGuess', { risk: 50 })),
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
