import { expect, test } from 'vitest';
import { Random } from '../../../engine/random.ts';
import { MASKS, offsetsOf } from '../rules/mask.ts';
import { countBoard } from './board-count.ts';
import { regionsByCell } from './conditional-count.ts';
import { fiftyFiftyBonuses } from './forming.ts';
import { KnownCells } from './known-cells.ts';
import { familiesOf, MINED } from './lookalikes.ts';
import { bruteForce, drawn, scattered } from './positions.fixture.ts';

function bonusesOf(position, cells) {
  const count = countBoard(new KnownCells(position));
  return fiftyFiftyBonuses(count, regionsByCell(count), cells);
}

/** By brute force: the share of families of lookalike layouts in which each cell can be safe. */
function familySafety(position, cells) {
  const { layouts, clueIn } = bruteForce(position);
  const columns = cells.map((cell) =>
    Uint8Array.from(layouts, (layout) => (layout & (1 << cell) ? MINED : clueIn(layout, cell) + 1)),
  );
  const families = familiesOf(layouts.length, columns);
  const safeIn = (column) => new Set(families.filter((_, layout) => column[layout] !== MINED));
  return columns.map((column) => safeIn(column).size / new Set(families).size);
}

test('on an untouched board, a corner is likelier to be in a 50/50 than an edge or the middle', () => {
  const [corner, edge, middle] = [0, 15, 255];
  const bonuses = bonusesOf(drawn(Array(16).fill('#'.repeat(30)), 99), [corner, edge, middle]);
  expect(bonuses[corner]).toBeGreaterThan(bonuses[edge]);
  expect(bonuses[edge]).toBeGreaterThan(1);
  expect(bonuses[middle]).toBe(1);
});

test('the bonus closes a third of the gap between plain safety and safety in winnable games', () => {
  const random = new Random('forming');
  const grid = { width: 5, height: 3, offsets: offsetsOf(MASKS.square) };
  const gap = { plain: 0, forgiven: 0 };
  for (let round = 0; round < 150; round++) {
    const { position } = scattered(grid, 0.3, random, () => random.chance(0.3));
    const { risks } = countBoard(new KnownCells(position));
    const cells = [...risks.keys()].filter((cell) => risks[cell] % 1);
    if (risks.some((risk, cell) => risk === 0 && position.clues[cell] === null)) continue;
    const bonuses = bonusesOf(position, cells);
    for (const [at, truth] of familySafety(position, cells).entries()) {
      const safety = 1 - risks[cells[at]];
      gap.plain += Math.abs(truth - safety);
      gap.forgiven += Math.abs(truth - safety * bonuses[cells[at]]);
    }
  }
  expect(gap.plain).toBeGreaterThan(5);
  expect(gap.forgiven).toBeLessThan((2 * gap.plain) / 3);
});
