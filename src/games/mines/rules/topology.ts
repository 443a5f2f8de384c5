import { allCells, type Grid, neighbours } from './grid.ts';

/** Who counts whom. The two lists differ under a lopsided mask. */
export interface Topology {
  /** By cell, the cells that its clue counts. */
  counts: number[][];
  /** By cell, the cells whose clues count it. */
  countedBy: number[][];
}

export function topologyOf(grid: Grid): Topology {
  const counts = allCells(grid).map((cell) => neighbours(grid, cell));
  const countedBy = counts.map((): number[] => []);
  for (const [cell, counted] of counts.entries()) {
    for (const other of counted) countedBy[other].push(cell);
  }
  return { counts, countedBy };
}

let last: { key: string; topology: Topology } | undefined;

/** A game asks about one grid move after move, so the last answer is kept. */
export function cachedTopologyOf(grid: Grid): Topology {
  let key = `${grid.width} ${grid.height} ${Boolean(grid.wrap)}`;
  for (const [dx, dy] of grid.offsets) key += ` ${dx} ${dy}`;
  if (last?.key !== key) last = { key, topology: topologyOf(grid) };
  return last.topology;
}
