import { describe, expect, test } from 'vitest';
import { openArcade } from '../../../../test/support/arcade.ts';
import { pattern } from '../../../../test/support/words.ts';
import { resolveOptions } from '../../../engine/options.ts';
import { comparedRules } from '../../../ui/shell/loaded-game.ts';
import { DEDUCTIONS } from '../hints/deductions.ts';
import { deductionToSafety, hintFor } from '../hints/hint.ts';
import { generate } from '../library.ts';
import { coveredBoard, flood, safeCellCount } from '../rules/board.ts';
import { allCells, neighbours } from '../rules/grid.ts';
import { MASKS, maskPicture, offsetsOf } from '../rules/mask.ts';
import { options } from '../rules/options.ts';

/** Whether some layout meets all the sums. Plain backtracking, which shares nothing with the product. */
function isPossible(sums, values) {
  let tightest = { slack: Number.POSITIVE_INFINITY };
  for (const { cells, total } of sums) {
    const free = cells.filter((cell) => !values.has(cell));
    const missing = total - cells.filter((cell) => values.get(cell) === 1).length;
    if (missing < 0 || missing > free.length) return false;
    const slack = missing * (free.length - missing);
    if (free.length > 0 && slack < tightest.slack) tightest = { slack, cell: free[0] };
  }
  if (tightest.cell === undefined) return true;
  return [0, 1].some((value) => isPossible(sums, new Map(values).set(tightest.cell, value)));
}

function overlappingPairs(clues) {
  const overlap = (one, other) => one.cells.some((cell) => other.cells.includes(cell));
  return clues.flatMap((one, index) =>
    clues.slice(0, index).flatMap((other) => (overlap(one, other) ? [[one, other]] : [])),
  );
}

/** The sets of sums that each kind of deduction may look at together. */
const SETS = {
  single: (clues, count) => [...clues, count].map((sum) => [sum]),
  pair: overlappingPairs,
  group: (clues) => [clues],
  count: (clues, count) => [[...clues, count]],
};

function hardestNeeded(query, { mines, start }) {
  const grid = { ...query, offsets: offsetsOf(maskPicture(query.mask)) };
  const known = new Set([start]);
  const sumOver = (counted) => {
    const cells = counted.filter((cell) => !known.has(cell));
    return { cells, total: cells.filter((cell) => mines.includes(cell)).length };
  };
  const provedBy = (sums) =>
    [...new Set(sums.flatMap(({ cells }) => cells))].filter(
      (cell) => !isPossible(sums, new Map([[cell, mines.includes(cell) ? 0 : 1]])),
    );
  let [hardest, level] = [0, 0];
  while (level < DEDUCTIONS.length) {
    const count = sumOver(allCells(grid));
    if (count.cells.length === count.total) return DEDUCTIONS[hardest];
    const open = [...known].filter((cell) => !mines.includes(cell));
    const clues = open.map((cell) => sumOver(neighbours(grid, cell)));
    const unfinished = clues.filter(({ cells }) => cells.length > 0);
    const proved = SETS[DEDUCTIONS[level]](unfinished, count).flatMap(provedBy);
    for (const cell of proved) known.add(cell);
    hardest = Math.max(hardest, level);
    level = proved.length > 0 ? 0 : level + 1;
  }
  return 'guess';
}

function hardestHinted(query, { mines, start }) {
  const state = coveredBoard({ ...query, mask: maskPicture(query.mask) }, '');
  const { board } = state;
  for (const cell of mines) state.layout[cell] = 1;
  flood(state, start);
  const used = new Set();
  while (board.opened < safeCellCount(board)) {
    used.add(deductionToSafety(board, mines));
    const marks = board.marks.map((_, cell) => (state.layout[cell] ? 'flag' : null));
    const { safe } = hintFor({ position: { ...board, marks }, near: 0, hintedMines: [] });
    expect(safe).not.toEqual([]);
    for (const cell of safe) flood(state, cell);
  }
  return DEDUCTIONS.findLast((deduction) => used.has(deduction));
}

describe.each(DEDUCTIONS)('a board of grade %s needs that and nothing harder', (grade) => {
  // A ring's clues say so much that the search for a board that needs the count often gives up.
  const masks = Object.keys(MASKS).filter((mask) => mask !== 'ring' || grade !== 'count');

  test.each([...masks, 'ooo/.xo/o..'])('with mask %s', (mask) => {
    const query = { width: 8, height: 7, mines: 15, mask, seed: 'a', grade };
    const board = generate(query);
    expect(new Set(board.mines).size).toBe(15);
    expect(hardestNeeded(query, board)).toBe(grade);
    expect(hardestHinted(query, board)).toBe(grade);
  });

  test('with wrapped edges', () => {
    const query = { width: 7, height: 7, mines: 11, mask: 'square', wrap: true, seed: 'a', grade };
    expect(hardestNeeded(query, generate(query))).toBe(grade);
  });
});

test('without a grade, a seed gives the board that it was released with', () => {
  const board = generate({ width: 9, height: 9, mines: 20, seed: 'a', noGuess: true });
  expect(board).toEqual({
    mines: [0, 1, 2, 6, 9, 11, 12, 14, 19, 22, 38, 53, 55, 56, 58, 60, 73, 75, 78, 80],
    start: 40,
  });
});

test('a grade that cannot be had is refused before the first click', async () => {
  const arcade = openArcade();
  await arcade.play('mines', { options: { width: 3, height: 2, mines: 1, grade: 'count' } });
  await arcade.wait(100);
  expect(arcade.nav.running).toBeUndefined();
  expect(arcade.error()).toMatch(pattern('mines.generate.noGradedLayout'));
});

test('a grade brings No guessing with it, goes with it, and has records of its own', () => {
  const graded = resolveOptions(options, { grade: 'pair' });
  const rules = { mode: 'classic', noGuess: true };
  expect(comparedRules(options, graded, {})).toEqual({ ...rules, grade: 'pair' });
  expect(comparedRules(options, { ...graded, grade: 'any' }, {})).toEqual(rules);
  expect(resolveOptions(options, { noGuess: false }, graded).grade).toBe('any');
});
