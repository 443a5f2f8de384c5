import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../../engine/random.ts';
import { farthestFrom, shortestPath } from '../fast-pathfinder/flood-fill.ts';
import { distancesFrom, gridOf, problems, RUNS } from '../grid/grid.fixture.ts';
import { closeWall, exitsOf, MUD, neighboursOf, openGrid } from '../grid/grid.ts';
import { Mark, pathTo } from '../grid/overlay.ts';
import { backtracker } from './backtracker.ts';
import { breadthFirst } from './breadth-first.ts';
import { SOLVERS } from './index.ts';
import type { Problem, Solver } from './solver.ts';
import { SolverStepper } from './solver-stepper.ts';

function finished(solver: Solver, problem: Problem) {
  const search = new SolverStepper(solver, problem);
  search.seek(Infinity);
  return search;
}

function snapshot({ overlay, position, stored, reached, lastStep, ending }: SolverStepper) {
  return JSON.stringify({ overlay, position, stored, reached, lastStep, ending });
}

describe.each(SOLVERS)('$id', (solver) => {
  test('finds a real path wherever there is one', () => {
    const outcomes = new Set<boolean>();
    fc.assert(
      fc.property(problems, (problem) => {
        const { grid, start, goal } = problem;
        const walls = grid.cells.slice();
        const reachable = distancesFrom(grid, start).map(Number.isFinite);
        const search = finished(solver, problem);
        const path = search.ending.result;
        outcomes.add(path !== undefined);
        expect(grid.cells).toEqual(walls);
        // Only the wall follower can be fooled.
        if (path || solver.id !== 'wall-follower') expect(path !== undefined).toBe(reachable[goal]);
        if (!path) return;
        expect([path[0], path.at(-1)]).toEqual([start, goal]);
        expect(path.slice(1).every((to, at) => neighboursOf(grid, path[at]).includes(to))).toBe(
          true,
        );
      }),
      RUNS,
    );
    expect(outcomes.size).toBe(2);
  });

  test('a step back undoes a step exactly, from the result to the beginning', () => {
    fc.assert(
      fc.property(problems, (problem) => {
        const search = new SolverStepper(solver, problem);
        const history = [snapshot(search)];
        while (!search.ending) {
          search.seek(search.position + 1);
          history.push(snapshot(search));
        }
        for (history.pop(); history.length > 0; ) {
          search.seek(search.position - 1);
          expect(snapshot(search)).toBe(history.pop());
        }
      }),
      { ...RUNS, numRuns: 25 },
    );
  });

  test('any wandering in time equals going straight there', () => {
    fc.assert(
      fc.property(problems, fc.array(fc.integer({ min: -5, max: 170 })), (problem, positions) => {
        const wanderer = new SolverStepper(solver, problem);
        for (const position of positions) {
          const direct = new SolverStepper(solver, problem);
          direct.seek(position);
          wanderer.seek(position);
          expect(snapshot(wanderer)).toBe(snapshot(direct));
        }
      }),
      { ...RUNS, numRuns: 30 },
    );
  });

  test('a long search rewinds to nothing', () => {
    const problem = { grid: gridOf('long', 60, 60), start: 0, goal: 3599 };
    const search = finished(solver, problem);
    expect(search.position).toBeGreaterThan(256);
    search.seek(0);
    expect(snapshot(search)).toBe(snapshot(new SolverStepper(solver, problem)));
  });
});

/** Fields with scattered walls, where many paths are equally short, and mazes. All have mud. */
const muddyProblems = fc
  .tuple(problems, fc.string(), fc.boolean())
  .map(([problem, seed, isField]) => {
    const random = new Random(seed);
    const { width, height, cells } = problem.grid;
    const grid = isField ? openGrid(width, height) : { width, height, cells: cells.slice() };
    for (const cell of cells.keys()) {
      for (const side of isField ? exitsOf(grid, cell) : []) {
        if (random.chance(0.12)) closeWall(grid, cell, side);
      }
      if (random.chance(0.3)) grid.cells[cell] |= MUD;
    }
    return { ...problem, grid };
  });

test.each(SOLVERS.filter(({ guarantee }) => guarantee !== 'none'))(
  '$id keeps its guarantee',
  (solver) => {
    fc.assert(
      fc.property(muddyProblems, (problem) => {
        const { grid, start, goal } = problem;
        const cost = (cell) => (solver.guarantee === 'cheapest' && grid.cells[cell] & MUD ? 5 : 1);
        const path = finished(solver, problem).ending.result;
        const length = path?.slice(1).reduce((sum, cell) => sum + cost(cell), 0) ?? Infinity;
        expect(length).toBe(distancesFrom(grid, start, cost)[goal]);
      }),
      { ...RUNS, numRuns: 300 },
    );
  },
);

test.each(SOLVERS)('$id finds the only path of a maze with no loops', (solver) => {
  const grid = gridOf('tree', 9, 7);
  for (let start = 0; start < 63; start += 4) {
    expect(finished(solver, { grid, start, goal: 31 }).ending.result).toEqual(
      shortestPath(grid, start, [31]),
    );
  }
});

test('both shortest-path searches agree with the oracle', () => {
  fc.assert(
    fc.property(problems, (problem) => {
      const { grid, start, goal } = problem;
      const distances = distancesFrom(grid, start);
      const cells = distances[goal] + 1;
      expect(shortestPath(grid, start, [goal])?.length ?? Infinity).toBe(cells);
      expect(finished(breadthFirst, problem).ending.result?.length ?? Infinity).toBe(cells);
      const farthest = Math.max(...distances.filter(Number.isFinite));
      expect(distances[farthestFrom(grid, start)]).toBe(farthest);
    }),
    RUNS,
  );
});

test("the backtracker's live cells are always one path from the start, as deep as its stack", () => {
  const search = new SolverStepper(backtracker, {
    grid: gridOf('a', 12, 8, 40),
    start: 5,
    goal: 90,
  });
  while (!search.ending) {
    search.seek(search.position + 1);
    const { lastStep, overlay } = search;
    const path = pathTo(
      overlay.parents,
      lastStep.verb === 'push' ? lastStep.cell : lastStep.parent,
    );
    const live = [...overlay.marks.keys()].filter((cell) => overlay.marks[cell] === Mark.path);
    expect(path[0]).toBe(5);
    expect(new Set(path)).toEqual(new Set(live));
    expect(search.stored).toBe(path.length);
  }
});
