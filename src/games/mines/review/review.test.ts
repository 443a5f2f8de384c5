import { expect, test } from 'vitest';
import { matchOn } from '../rules/board.fixture.ts';
import { pointOf } from '../rules/grid.ts';
import { reviewOf } from './review.ts';
import { threeBv } from './three-bv.ts';

function played(rows, cells, options) {
  const match = matchOn(rows, options);
  for (const cell of cells) match.act(0, { type: 'open', ...pointOf(match.setup, cell) });
  return match.observe(0);
}

test('the review tells proofs from forced and needless guesses', () => {
  const { clicks } = reviewOf(played(['.*..*.*', '.......'], [0, 7, 2, 8, 6]));
  const verdicts = clicks.map(({ verdict }) => verdict);
  expect(verdicts.slice(0, 2)).toEqual(['free', 'forced']);
  expect(clicks[1].risk).toBeCloseTo(1 / 3);
  expect(clicks.at(-1).hitMine).toBe(true);

  const row = reviewOf(played(['.*...*.', '.......'], [0, 7, 8, 2, 6, 5])).clicks;
  expect(row[4]).toMatchObject({ verdict: 'needless', missed: 3 });
  const tidy = reviewOf(played(['.*...*.', '.......'], [0, 7, 8, 2, 9, 5])).clicks;
  expect(tidy.map(({ verdict }) => verdict).slice(3, 5)).toEqual(['proved', 'proved']);
});

test('3BV counts openings and the cells that none reveals', () => {
  expect(threeBv(played(['...*.', '.....'], [0, 3]))).toEqual({ total: 4, solved: 1 });
  // Zeros open only to the left here, so the rightmost opens all the others.
  expect(threeBv(played(['...*', '....'], [0, 3], { mask: 'ox' }))).toEqual({
    total: 2,
    solved: 0,
  });
});
