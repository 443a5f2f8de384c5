import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../engine/random.ts';
import { grids, RUNS } from '../grid/grid.fixture.ts';
import {
  block,
  closeWall,
  hasNeighbour,
  isBlocked,
  neighboursOf,
  openGrid,
  pointOf,
} from '../grid/grid.ts';
import { Pathfinder } from './pathfinder.ts';

/** Open ground with scattered blocks and loose thin walls. */
function field(seed, width, height, blocks, walls) {
  const random = new Random(seed);
  const grid = openGrid(width, height);
  for (const cell of grid.cells.keys()) {
    const side = random.below(4);
    if (random.chance(walls) && hasNeighbour(grid, cell, side)) closeWall(grid, cell, side);
    if (cell > 0 && random.chance(blocks)) block(grid, cell);
  }
  return grid;
}

const side = fc.integer({ min: 1, max: 18 });
const share = fc.constantFrom(0, 0.03, 0.1, 0.3);
const fields = fc.tuple(fc.string(), side, side, share, share).map((given) => field(...given));

/** Each step with its cost. A diagonal is a cell that two different neighbours both lead to. */
function stepsFrom(grid, cell, moves) {
  const near = neighboursOf(grid, cell);
  const far = moves === 8 ? near.flatMap((next) => neighboursOf(grid, next)) : [];
  const diagonal = far.filter((next, at) => next !== cell && far.indexOf(next) !== at);
  return new Map([...near.map((next) => [next, 1]), ...diagonal.map((next) => [next, Math.SQRT2])]);
}

function oracle(steps, start) {
  const distances = steps.map((_, cell) => (cell === start ? 0 : Infinity));
  const changed = [start];
  for (const cell of changed) {
    for (const [next, cost] of steps[cell]) {
      if (distances[cell] + cost > distances[next] - 1e-9) continue;
      distances[next] = distances[cell] + cost;
      changed.push(next);
    }
  }
  return distances;
}

function checkQueries(grid, moves, queries, mostGoals) {
  const random = new Random('ends');
  const free = [...grid.cells.keys()].filter((cell) => !isBlocked(grid, cell));
  const steps = Array.from(grid.cells, (_, cell) => stepsFrom(grid, cell, moves));
  const pathfinder = new Pathfinder(grid);
  for (let query = 0; query < queries; query++) {
    const start = random.pick(free);
    const goals = Array.from({ length: random.between(1, mostGoals) }, () => random.pick(free));
    const distances = oracle(steps, start);
    const least = Math.min(...goals.map((goal) => distances[goal]));
    const points = goals.map((goal) => pointOf(grid, goal));
    const route = pathfinder.find(pointOf(grid, start), points, moves);
    expect(route?.length ?? Infinity).toBeCloseTo(least, 6);
    if (!route) continue;
    const { cells } = route;
    const walked = cells.slice(1).reduce((sum, cell, at) => sum + steps[cells[at]].get(cell), 0);
    expect(walked).toBeCloseTo(least, 6);
    expect([cells[0], goals.includes(cells.at(-1))]).toEqual([start, true]);
  }
}

test.each([4, 8])('%i-way paths are legal and shortest, before and after caching', (moves) => {
  const mostGoals = fc.constantFrom(1, 1, 3);
  fc.assert(
    fc.property(fc.oneof(fields, fields, grids), mostGoals, (grid, most) => {
      const before = String(grid.cells);
      checkQueries(grid, moves, 40, most);
      expect(String(grid.cells)).toBe(before);
    }),
    RUNS,
  );
});

test.each([4, 8])('%i-way paths cross clearings longer than a stored run', (moves) => {
  checkQueries(field('wide', 1200, 2, 0.001, 0.001), moves, 30, 1);
});
