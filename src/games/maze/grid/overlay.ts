import { type Cell, type Grid, NOWHERE } from './grid.ts';

/** What a cell is to a search or a runner. */
export const Mark = { none: 0, visited: 1, frontier: 2, path: 3, shortest: 4 } as const;
export type Mark = (typeof Mark)[keyof typeof Mark];

/** Marks over a grid. A marked cell is joined to its parent, and the joint has the cell's mark. */
export interface Layer {
  marks: Uint8Array;
  parents: Int32Array;
  /** The marked cells, if they are one path. */
  path?: readonly Cell[];
}

export function emptyLayer({ cells }: Grid): Layer {
  return {
    marks: new Uint8Array(cells.length),
    parents: new Int32Array(cells.length).fill(NOWHERE),
  };
}

export function pathLayer(grid: Grid, path: readonly Cell[], mark: Mark): Layer {
  const layer = emptyLayer(grid);
  path.forEach((cell, index) => {
    layer.marks[cell] = mark;
    layer.parents[cell] = path[index - 1] ?? NOWHERE;
  });
  return { ...layer, path };
}

/** The cells from the root of a tree of parents down to `end`. */
export function pathTo(parents: Int32Array, end: Cell): Cell[] {
  const path: Cell[] = [];
  for (let cell = end; cell !== NOWHERE; cell = parents[cell]) path.push(cell);
  return path.reverse();
}
