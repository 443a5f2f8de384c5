import { cellAt, type Grid, type Topology, topologyOf } from '../rules/grid.ts';
import { MAX_MASK_SIDE } from '../rules/mask.ts';

/** Larger boards are overlapping copies of one this size, so what joins it up joins them too. */
const SAMPLE_SIDE = 2 * MAX_MASK_SIDE;

/** The cells that a chain of `links`, which are lists by cell, leads to from `start`. */
export function reachOf(links: number[][], start: number): number[] {
  const seen = new Uint8Array(links.length);
  const reached = [start];
  seen[start] = 1;
  for (const cell of reached) {
    for (const other of links[cell]) {
      if (!seen[other]) reached.push(other);
      seen[other] = 1;
    }
  }
  return reached;
}

/** Whether clues can spread as far from any cell as from any other. It is cheap on any board. */
export function canStartAnywhere({ width, height, offsets, wrap }: Grid): boolean {
  if (wrap) return true;
  const sample = { width: Math.min(width, SAMPLE_SIDE), height: Math.min(height, SAMPLE_SIDE) };
  const { counts, countedBy } = topologyOf({ ...sample, offsets });
  return [counts, countedBy].every((links) => reachOf(links, 0).length === links.length);
}

/** The middle, unless a lopsided mask reaches further from an edge or a corner. */
export function chooseStart(grid: Grid, { counts }: Topology): number {
  const places = (side: number): number[] => [side >> 1, 0, side - 1];
  const starts = places(grid.height).flatMap((y) =>
    places(grid.width).map((x) => cellAt(grid, { x, y })),
  );
  let best = { start: starts[0], reach: 0 };
  for (const start of starts) {
    const reach = reachOf(counts, start).length;
    if (reach > best.reach) best = { start, reach };
    if (reach === counts.length) break;
  }
  return best.start;
}
