import fc from 'fast-check';
import { Random } from '../../../engine/random.ts';
import { generate } from '../generators/generate.ts';
import { type Grid, isBlocked, neighboursOf } from './grid.ts';

export const RUNS = { seed: 7, numRuns: 150 };

export function gridOf(seed: string, width: number, height: number, loops = 0, blocked = 0) {
  return generate({ generator: 'wilson', width, height, loops, blocked }, new Random(seed));
}

const side = fc.integer({ min: 2, max: 9 });

/** With and without loops, and some cut apart by blocked cells. */
export const grids = fc
  .tuple(fc.string(), side, side, fc.constantFrom(0, 50, 100), fc.constantFrom(0, 0, 15, 40))
  .map((given) => gridOf(...given));

export const problems = grids.chain((grid) => {
  const free = fc.constantFrom(...[...grid.cells.keys()].filter((cell) => !isBlocked(grid, cell)));
  return fc.record({ grid: fc.constant(grid), start: free, goal: free });
});

/** An oracle that shares no idea with the searches: relax every passage until nothing changes. */
export function distancesFrom(grid: Grid, start: number, cost = (_cell: number) => 1) {
  const distances = Array.from(grid.cells, (_, cell) => (cell === start ? 0 : Infinity));
  for (let before = ''; before !== String(distances); ) {
    before = String(distances);
    for (const cell of distances.keys()) {
      const through = neighboursOf(grid, cell).map((next) => distances[next] + cost(cell));
      distances[cell] = Math.min(distances[cell], ...through);
    }
  }
  return distances;
}
