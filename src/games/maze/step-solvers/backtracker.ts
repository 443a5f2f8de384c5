import { msg } from '../../../engine/messages.ts';
import { DOWN, isOpen, LEFT, NOWHERE, neighbour, RIGHT, UP } from '../grid/grid.ts';
import type { Problem, Solver, SolverSteps } from './solver.ts';

const CLOCKWISE = [UP, RIGHT, DOWN, LEFT];

function* solve({ grid, start, goal }: Problem): SolverSteps {
  const visited = new Uint8Array(grid.cells.length);
  const stack = [start];
  visited[start] = 1;
  yield { verb: 'push', cell: start, parent: NOWHERE, length: 0 };

  while (stack.length > 0) {
    const top = stack[stack.length - 1];
    if (top === goal) return stack;
    const side = CLOCKWISE.find(
      (way) => isOpen(grid, top, way) && !visited[neighbour(grid, top, way)],
    );
    if (side === undefined) {
      stack.pop();
      const length = Math.max(0, stack.length - 1);
      yield { verb: 'pop', cell: top, parent: stack.at(-1) ?? NOWHERE, length };
    } else {
      const next = neighbour(grid, top, side);
      visited[next] = 1;
      stack.push(next);
      yield { verb: 'push', cell: next, parent: top, length: stack.length - 1 };
    }
  }
  return undefined;
}

export const backtracker: Solver = {
  id: 'backtracker',
  label: msg('maze.solver.backtracker', 'Backtracker'),
  help: msg('maze.solver.backtrackerHelp', 'Pushes each step on a stack and pops at dead ends'),
  container: 'stack',
  guarantee: 'none',
  solve,
};
