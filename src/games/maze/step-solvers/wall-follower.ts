import { msg } from '../../../engine/messages.ts';
import { type Cell, type Grid, isOpen, NOWHERE, neighbour, type Side, UP } from '../grid/grid.ts';
import type { Problem, Solver, SolverSteps } from './solver.ts';

/** Left, ahead, right and back, as quarter turns anticlockwise. */
const TURNS = [1, 0, 3, 2];

function wayOn(grid: Grid, cell: Cell, heading: Side): Side | undefined {
  return TURNS.map((turn) => (heading + turn) & 3).find((side) => isOpen(grid, cell, side));
}

function* solve({ grid, start, goal }: Problem): SolverSteps {
  const onTrail = new Uint8Array(grid.cells.length);
  const trail = [start];
  onTrail[start] = 1;
  yield { verb: 'follow', cell: start, parent: NOWHERE, length: 0 };

  const firstWay = wayOn(grid, start, UP);
  for (let cell = start, way = firstWay; cell !== goal; ) {
    if (way === undefined) return undefined;
    const parent = cell;
    cell = neighbour(grid, cell, way);
    if (!onTrail[cell]) {
      onTrail[cell] = 1;
      yield { verb: 'follow', cell, parent, length: trail.push(cell) - 1 };
    }
    for (let last = trail.length - 1; trail[last] !== cell; last--) {
      yield { verb: 'unwind', cell: trail[last], parent: trail[last - 1], length: last - 1 };
      onTrail[trail[last]] = 0;
      trail.pop();
    }
    way = wayOn(grid, cell, way);
    // About to repeat its first move: it has been all the way round this wall.
    if (cell === start && way === firstWay) return undefined;
  }
  return trail;
}

export const wallFollower: Solver = {
  id: 'wall-follower',
  label: msg('maze.solver.wallFollower', 'Wall follower'),
  help: msg('maze.solver.wallFollowerHelp', 'Keeps its left hand on the wall; loops can fool it'),
  container: 'trail',
  guarantee: 'none',
  solve,
};
