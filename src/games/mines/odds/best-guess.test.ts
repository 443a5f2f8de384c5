import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyzePosition } from './analyze.ts';
import { countBoard } from './board-count.ts';
import { solveEndgame, solveSealedRegion } from './endgame.ts';
import { unavoidableGuess } from './fifty-fifty.ts';
import { KnownCells } from './known-cells.ts';
import { boards, drawn, perfectPlay } from './positions.fixture.ts';

test('endgame, sealed-region and 50/50 moves win as often as perfect play', () => {
  const tried = { endgame: 0, sealed: 0, unavoidable: 0 };
  const property = fc.property(boards(4, 4), ({ position }) => {
    const count = countBoard(new KnownCells(position));
    const needsGuess = ['endgame', 'unavoidable'].includes(analyzePosition(position).choice?.basis);
    if (!needsGuess || count.logLayouts > Math.log(40)) return;
    const { layouts, most, after } = perfectPlay(position);
    const endgame = solveEndgame(count);
    expect(endgame.winChance).toBe(most() / layouts.length);
    const moves = {
      endgame: endgame.cell,
      sealed: solveSealedRegion(count)?.cell,
      unavoidable: unavoidableGuess(count),
    };
    for (const [kind, cell] of Object.entries(moves)) {
      if (cell === undefined) continue;
      tried[kind]++;
      expect(after(cell), kind).toBe(most());
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(Math.min(...Object.values(tried))).toBeGreaterThan(10);
});

test('takes a 50/50 at once, though other cells are safer', () => {
  const rows = ['##', '33', '##', '44', ...Array(30).fill('##')];
  const { choice, probabilities } = analyzePosition(drawn(rows, 12));
  expect(choice.basis).toBe('unavoidable');
  expect(probabilities[choice.cell]).toBeCloseTo(0.5);
});

test('after a 1 in the corner, guesses where a zero is likeliest: another corner', () => {
  const rows = ['1'.padEnd(30, '#'), ...Array(15).fill('#'.repeat(30))];
  const { best, choice } = analyzePosition(drawn(rows, 99));
  expect(choice.basis).toBe('look-ahead');
  expect([29, 450, 479]).toContain(best);
});

test('an endgame of many regions is listed without trying every mix of their mine counts', () => {
  // One of 50 regions holds a second mine, so there are 50 layouts among 2^50 mixes.
  const { choice } = analyzePosition(drawn(['#1#1#'.repeat(50)], 51, 'oxo'));
  expect(choice.basis).toBe('endgame');
});

test('the narrowed search of a large endgame comes close to perfect play', () => {
  const position = drawn(['1###', '####', '####', '####'], 4);
  const { layouts, most, after } = perfectPlay(position);
  const { cell, winChance } = solveEndgame(countBoard(new KnownCells(position)));
  expect(layouts.length).toBeGreaterThan(500);
  expect(winChance).toBeLessThanOrEqual(after(cell) / layouts.length);
  expect(winChance * layouts.length).toBeGreaterThan(0.97 * most());
});
