import type { Node } from './diagram.ts';
import { type RegionCount, waysTo } from './region-count.ts';

/** The mined cells. */
export type Layout = number[];

function choices(cells: number[], count: number): Layout[] {
  if (count === 0) return [[]];
  if (count === cells.length) return [cells];
  const found: Layout[] = [];
  for (let first = 0; first + count <= cells.length; first++) {
    for (const rest of choices(cells.slice(first + 1), count - 1)) {
      found.push([cells[first], ...rest]);
    }
  }
  return found;
}

function product(ones: Layout[], others: Layout[]): Layout[] {
  const found: Layout[] = [];
  for (const one of ones) {
    for (const other of others) found.push(one.concat(other));
  }
  return found;
}

/** Walks the diagram backwards, where the counts rule out every dead end. */
function layoutsTo(counted: RegionCount, depth: number, node: Node, mines: number): Layout[] {
  if (depth === 0) return [[]];
  const { cells } = counted.region.groups[depth - 1];
  let found: Layout[] = [];
  for (const edge of counted.edges[depth - 1]) {
    if (edge.to !== node || waysTo(counted, edge.from, mines - edge.mines) === 0) continue;
    const earlier = layoutsTo(counted, depth - 1, edge.from, mines - edge.mines);
    found = found.concat(product(earlier, choices(cells, edge.mines)));
  }
  return found;
}

export function regionLayouts(counted: RegionCount, mines: number): Layout[] {
  return layoutsTo(counted, counted.edges.length, counted.end, mines);
}

/** Every way to share `mines` among the regions and the `outside` cells. There must be few. */
export function boardLayouts(regions: RegionCount[], outside: number[], mines: number): Layout[] {
  const fewest = regions.reduce((sum, { end }) => sum + end.fewest, 0);
  const most = regions.reduce((sum, { end }) => sum + end.most, outside.length);
  if (mines < fewest || mines > most) return [];
  if (regions.length === 0) return choices(outside, mines);
  const [counted, ...rest] = regions;
  let found: Layout[] = [];
  for (let own = counted.end.fewest; own <= counted.end.most; own++) {
    if (waysTo(counted, counted.end, own) === 0) continue;
    const others = boardLayouts(rest, outside, mines - own);
    if (others.length > 0) found = found.concat(product(regionLayouts(counted, own), others));
  }
  return found;
}
