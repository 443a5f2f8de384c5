import { allCells, type Grid, neighbours } from '../grid.ts';

/** Who counts whom. The two lists differ under a lopsided mask. */
export interface Topology {
  /** By cell, the cells that its clue counts. */
  counts: number[][];
  /** By cell, the cells whose clues count it. */
  watchers: number[][];
}

/** A game asks about one grid move after move, so the last answer is kept. */
let last: { key: string; topology: Topology } | undefined;

export function topologyOf(grid: Grid): Topology {
  let key = `${grid.width} ${grid.height} ${Boolean(grid.wrap)}`;
  for (const [dx, dy] of grid.offsets) key += ` ${dx} ${dy}`;
  if (last?.key === key) return last.topology;

  const counts = allCells(grid).map((cell) => neighbours(grid, cell));
  const watchers = counts.map((): number[] => []);
  for (const [cell, counted] of counts.entries()) {
    for (const other of counted) watchers[other].push(cell);
  }
  last = { key, topology: { counts, watchers } };
  return last.topology;
}
