import { type Cell, type Grid, isOpen, NOWHERE, neighbour } from './grid.ts';
import { emptyLayer, type Layer, type Mark } from './layer.ts';

const UNREACHED = -2;

/** The cells from the root of a tree of parents down to `end`. */
export function pathTo(parents: Int32Array, end: Cell): Cell[] {
  const path: Cell[] = [];
  for (let cell = end; cell !== NOWHERE; cell = parents[cell]) path.push(cell);
  return path.reverse();
}

/** Breadth first, in one go. `last` is the goal, or else the farthest cell that can be reached. */
function flood(
  grid: Grid,
  start: Cell,
  isGoal: (cell: Cell) => boolean,
): { parents: Int32Array; last: Cell } {
  const parents = new Int32Array(grid.cells.length).fill(UNREACHED);
  const queue = new Int32Array(grid.cells.length);
  let queued = 0;
  let last = NOWHERE;
  parents[start] = NOWHERE;
  queue[queued++] = start;
  for (let index = 0; index < queued; index++) {
    last = queue[index];
    if (isGoal(last)) break;
    for (let side = 0; side < 4; side++) {
      const next = neighbour(grid, last, side);
      if (!isOpen(grid, last, side) || parents[next] !== UNREACHED) continue;
      parents[next] = last;
      queue[queued++] = next;
    }
  }
  return { parents, last };
}

/** Both ends included, or nothing if there is no path. */
export function shortestPath(grid: Grid, start: Cell, goal: Cell): Cell[] | undefined {
  const { parents, last } = flood(grid, start, (cell) => cell === goal);
  return last === goal ? pathTo(parents, goal) : undefined;
}

export function farthestFrom(grid: Grid, start: Cell): Cell {
  return flood(grid, start, () => false).last;
}

export function nearestOf(grid: Grid, start: Cell, goals: readonly Cell[]): Cell | undefined {
  const wanted = new Set(goals);
  const { last } = flood(grid, start, (cell) => wanted.has(cell));
  return wanted.has(last) ? last : undefined;
}

/** Marks every cell that can be reached from the start. */
export function reachableLayer(grid: Grid, start: Cell, mark: Mark): Layer {
  const layer = emptyLayer(grid);
  flood(grid, start, () => false).parents.forEach((parent, cell) => {
    if (parent === UNREACHED) return;
    layer.marks[cell] = mark;
    layer.parents[cell] = parent;
  });
  return layer;
}
