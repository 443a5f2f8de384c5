import { type Cell, type Grid, NOWHERE, neighbour, opposite } from '../grid/grid.ts';
import { emptyOverlay, type Mark, type Overlay } from '../grid/overlay.ts';

/** A cell's byte holds the side by which it was entered, and then these. */
const SIDE_BITS = 0b11;
const REACHED = 1 << 2;
const GOAL = 1 << 3;

/** Breadth first, 4-way. `last` is the nearest goal, or else the farthest cell reached. */
function flood(grid: Grid, start: Cell, goals: readonly Cell[]): { marks: Uint8Array; last: Cell } {
  const marks = new Uint8Array(grid.cells.length);
  for (const goal of goals) marks[goal] = GOAL;
  marks[start] |= REACHED;
  const spread = (cell: Cell, wave: Cell[]): void => {
    for (let side = 0; side < 4; side++) {
      const next = neighbour(grid, cell, side);
      if (!(grid.cells[cell] & (1 << side)) || marks[next] & REACHED) continue;
      marks[next] |= REACHED | side;
      wave.push(next);
    }
  };
  for (let wave = [start]; ; ) {
    const nextWave: Cell[] = [];
    for (const cell of wave) {
      if (marks[cell] & GOAL) return { marks, last: cell };
      spread(cell, nextWave);
    }
    if (nextWave.length === 0) return { marks, last: wave[wave.length - 1] };
    wave = nextWave;
  }
}

function cameFrom(grid: Grid, marks: Uint8Array, cell: Cell): Cell {
  return neighbour(grid, cell, opposite(marks[cell] & SIDE_BITS));
}

/** To the nearest goal, both ends included. It needs no preparation, and one byte a cell. */
export function shortestPath(grid: Grid, start: Cell, goals: readonly Cell[]): Cell[] | undefined {
  const { marks, last } = flood(grid, start, goals);
  if (!(marks[last] & GOAL)) return undefined;
  const path = [last];
  for (let cell = last; cell !== start; path.push(cell)) cell = cameFrom(grid, marks, cell);
  return path.reverse();
}

export function farthestFrom(grid: Grid, start: Cell): Cell {
  return flood(grid, start, []).last;
}

/** Marks every cell that can be reached from the start. */
export function reachableOverlay(grid: Grid, start: Cell, mark: Mark): Overlay {
  const { marks } = flood(grid, start, []);
  const overlay = emptyOverlay(grid);
  for (let cell = 0; cell < marks.length; cell++) {
    if (!(marks[cell] & REACHED)) continue;
    overlay.marks[cell] = mark;
    overlay.parents[cell] = cell === start ? NOWHERE : cameFrom(grid, marks, cell);
  }
  return overlay;
}
