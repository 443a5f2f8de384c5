import { exitsOf, NOWHERE, neighbour } from '../grid.ts';
import { pathTo } from '../shortest.ts';
import type { Problem, Solver, Steps } from './solver.ts';

function* solve({ grid, start, goal }: Problem): Steps {
  const visited = new Uint8Array(grid.cells.length);
  const parents = new Int32Array(grid.cells.length).fill(NOWHERE);
  const queue = [start];
  visited[start] = 1;
  yield { verb: 'enqueue', cell: start, parent: NOWHERE };

  // The loop also meets the cells that are added while it runs.
  for (const cell of queue) {
    yield { verb: 'dequeue', cell, parent: parents[cell] };
    if (cell === goal) return pathTo(parents, goal);
    for (const side of exitsOf(grid, cell)) {
      const next = neighbour(grid, cell, side);
      if (visited[next]) continue;
      visited[next] = 1;
      parents[next] = cell;
      queue.push(next);
      yield { verb: 'enqueue', cell: next, parent: cell };
    }
  }
  return undefined;
}

export const breadthFirst: Solver = {
  id: 'breadth-first',
  label: 'Breadth-first',
  help: 'Spreads evenly from the start, so no path is shorter',
  store: 'queue',
  solve,
};
