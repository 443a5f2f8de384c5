import { allCells, cellAt, type Grid, neighbours } from '../grid.ts';

/** Who counts whom, worked out once. */
export interface Links {
  /** By cell: the cells that its clue counts. */
  counts: number[][];
  /** By cell: the cells whose clues count it. */
  countedBy: number[][];
}

export function linksOf(grid: Grid): Links {
  const counts = allCells(grid).map((cell) => neighbours(grid, cell));
  const countedBy = counts.map((): number[] => []);
  counts.forEach((around, cell) => {
    for (const other of around) countedBy[other].push(cell);
  });
  return { counts, countedBy };
}

/** The cells that a chain of clues from `start` could ever say something of. */
export function reachOf({ counts }: Links, start: number): number[] {
  const seen = new Uint8Array(counts.length);
  const reached = [start];
  seen[start] = 1;
  for (const cell of reached) {
    for (const other of counts[cell]) {
      if (!seen[other]) reached.push(other);
      seen[other] = 1;
    }
  }
  return reached;
}

/** The middle, unless a lopsided mask reaches further from an edge or a corner. */
export function chooseStart(grid: Grid, links: Links): number {
  const places = (side: number): number[] => [side >> 1, 0, side - 1];
  const starts = places(grid.height).flatMap((y) =>
    places(grid.width).map((x) => cellAt(grid, { x, y })),
  );
  let best = { start: starts[0], reach: 0 };
  for (const start of starts) {
    const reach = reachOf(links, start).length;
    if (reach > best.reach) best = { start, reach };
    if (reach === links.counts.length) break;
  }
  return best.start;
}
