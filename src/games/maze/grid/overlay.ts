import { type Cell, type Grid, NOWHERE } from './grid.ts';

/** What a cell is to a search or a runner. */
export const Mark = { none: 0, visited: 1, frontier: 2, path: 3, shortest: 4 } as const;
export type Mark = (typeof Mark)[keyof typeof Mark];

/** Marks over a grid. A marked cell is joined to its parent, and the joint has the cell's mark. */
export interface Overlay {
  marks: Uint8Array;
  parents: Int32Array;
  /** The marked cells, if they are one path. */
  path?: readonly Cell[];
}

export function emptyOverlay({ cells }: Grid): Overlay {
  return {
    marks: new Uint8Array(cells.length),
    parents: new Int32Array(cells.length).fill(NOWHERE),
  };
}

export function pathOverlay(grid: Grid, path: readonly Cell[], mark: Mark): Overlay {
  const overlay = emptyOverlay(grid);
  path.forEach((cell, index) => {
    overlay.marks[cell] = mark;
    overlay.parents[cell] = path[index - 1] ?? NOWHERE;
  });
  return { ...overlay, path };
}

/** The cells from the root of a tree of parents down to `end`. */
export function pathTo(parents: Int32Array, end: Cell): Cell[] {
  const path: Cell[] = [];
  for (let cell = end; cell !== NOWHERE; cell = parents[cell]) path.push(cell);
  return path.reverse();
}
