import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../engine/random.ts';
import { encodeRows, RowsDecoder, unseenRows, withRevealedCells } from '../grid/encoded-rows.ts';
import { distancesFrom, gridOf, grids, RUNS } from '../grid/grid.fixture.ts';
import { EXITS, exitsOf, hasNeighbour, isBlocked, neighboursOf, UNSEEN } from '../grid/grid.ts';
import { generate } from './generate.ts';
import { GENERATOR_IDS } from './index.ts';

test.each(GENERATOR_IDS)('%s makes a spanning tree', (generator) => {
  const side = fc.integer({ min: 1, max: 11 });
  fc.assert(
    fc.property(fc.string(), side, side, (seed, width, height) => {
      fc.pre(width * height > 1);
      const grid = generate({ generator, width, height, loops: 0, blocked: 0 }, new Random(seed));
      const exits = [...grid.cells.keys()].flatMap((cell) => exitsOf(grid, cell));
      expect(exits.length / 2).toBe(grid.cells.length - 1);
      expect(distancesFrom(grid, 0)).not.toContain(Infinity);
    }),
    { ...RUNS, numRuns: 60 },
  );
});

test.each(['wilson', 'aldous-broder'])(
  '%s makes all 192 mazes of 3 by 3 equally often',
  (generator) => {
    const recipe = { generator, width: 3, height: 3, loops: 0, blocked: 0 };
    const expected = 40;
    const counts = new Map<string, number>();
    for (let seed = 0; seed < 192 * expected; seed++) {
      const maze = encodeRows(generate(recipe, new Random(String(seed)))).join();
      counts.set(maze, (counts.get(maze) ?? 0) + 1);
    }
    const chiSquare = [...counts.values()].reduce(
      (sum, n) => sum + (n - expected) ** 2 / expected,
      0,
    );
    expect(counts.size).toBe(192);
    // The 99.9th percentile for 191 degrees of freedom.
    expect(chiSquare).toBeLessThan(257);
  },
);

test('neighbours agree on their wall, and the border is shut', () => {
  fc.assert(
    fc.property(grids, (grid) => {
      for (const cell of grid.cells.keys()) {
        expect(exitsOf(grid, cell).every((side) => hasNeighbour(grid, cell, side))).toBe(true);
        for (const next of neighboursOf(grid, cell)) {
          expect(neighboursOf(grid, next)).toContain(cell);
        }
      }
    }),
    RUNS,
  );
});

test('full loops leave no dead end, and the blocked share is exact', () => {
  const braided = gridOf('a', 20, 10, 100);
  expect([...braided.cells.keys()].filter((cell) => exitsOf(braided, cell).length < 2)).toEqual([]);
  const rocky = gridOf('a', 20, 10, 0, 15);
  expect([...rocky.cells.keys()].filter((cell) => isBlocked(rocky, cell))).toHaveLength(30);
});

test('a rows reads back as its grid', () => {
  const decoder = new RowsDecoder();
  fc.assert(
    fc.property(grids, (grid) => {
      expect(decoder.decode(encodeRows(grid))).toEqual(grid);
    }),
    RUNS,
  );
});

test('following a foggy rows equals reading it afresh, and invents no wall', () => {
  fc.assert(
    fc.property(grids, fc.array(fc.nat()), fc.array(fc.nat()), (grid, earlier, later) => {
      const showing = (picks: number[]) =>
        withRevealedCells(
          unseenRows(grid),
          grid,
          picks.map((pick) => pick % grid.cells.length),
        );
      const follower = new RowsDecoder();
      follower.decode(showing(earlier));
      const known = follower.decode(showing(later));
      expect(known).toEqual(new RowsDecoder().decode(showing(later)));
      known.cells.forEach((bits, cell) => {
        if (bits & UNSEEN) expect(grid.cells[cell] & EXITS & ~bits).toBe(0);
        else expect(bits).toBe(grid.cells[cell]);
      });
    }),
    RUNS,
  );
});
