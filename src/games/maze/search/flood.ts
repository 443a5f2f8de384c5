import { type Cell, type Grid, neighbour, opposite } from '../grid.ts';

const REACHED = 1 << 2;
const GOAL = 1 << 3;
const SIDE_BITS = 0b11;

function wayBack(grid: Grid, marks: Uint8Array, start: Cell, goal: Cell): Cell[] {
  const path = [goal];
  for (let cell = goal; cell !== start; path.push(cell)) {
    cell = neighbour(grid, cell, opposite(marks[cell] & SIDE_BITS));
  }
  return path.reverse();
}

/** Breadth first to the nearest goal, 4-way. It needs no preparation, and one byte a cell. */
export function flood(grid: Grid, start: Cell, goals: readonly Cell[]): Cell[] | undefined {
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
  for (let wave = [start]; wave.length > 0; ) {
    const nextWave: Cell[] = [];
    for (const cell of wave) {
      if (marks[cell] & GOAL) return wayBack(grid, marks, start, cell);
      spread(cell, nextWave);
    }
    wave = nextWave;
  }
  return undefined;
}
