import type { Constraint } from './known-cells.ts';
import type { Group, Region } from './regions.ts';
import { StateSet } from './state-set.ts';

/** A point part-way through a region's groups. Layouts that leave the same needs meet in one. */
export interface Node {
  /** The range of mines placed on the way here. */
  fewest: number;
  most: number;
  /** Where its figures start in `RegionCount.ways`; -1 if no layout passes through it. */
  offset: number;
}

/** Putting `mines` mines in one group. */
export interface Edge {
  from: Node;
  to: Node;
  mines: number;
}

/** Each path from `start` to `end` is a way to share mines among the groups that fits the clues. */
export interface Diagram {
  region: Region;
  start: Node;
  end: Node;
  /** By group. */
  edges: Edge[][];
}

export type Failure = { conflict: Constraint } | 'over budget';

const stateSets = [new StateSet(), new StateSet()];

function edgesOf(group: Group, sources: Node[], targets: Node[], depth: number): Edge[] {
  const current = stateSets[depth % 2];
  const next = stateSets[(depth + 1) % 2];
  const edges: Edge[] = [];
  for (let state = 0; state < sources.length; state++) {
    const from = sources[state];
    let fewest = 0;
    let most = group.cells.length;
    for (const { constraint, slot, cellsAfter } of group.links) {
      const missing = constraint.mines - current.total(state, slot);
      most = Math.min(most, missing);
      fewest = Math.max(fewest, missing - cellsAfter);
    }
    for (let mines = fewest; mines <= most; mines++) {
      const index = next.add(current, state, group.links, mines);
      if (index === targets.length) {
        targets.push({ fewest: from.fewest + mines, most: 0, offset: -1 });
      }
      const to = targets[index];
      to.fewest = Math.min(to.fewest, from.fewest + mines);
      to.most = Math.max(to.most, from.most + mines);
      edges.push({ from, to, mines });
    }
  }
  return edges;
}

export function diagramOf(region: Region, budget: Budget): Diagram | Failure {
  const start = { fewest: 0, most: 0, offset: -1 };
  const edges: Edge[][] = [];
  let sources = [start];
  stateSets[0].start(region.slots);
  for (const group of region.groups) {
    const depth = edges.length;
    const targets: Node[] = [];
    stateSets[(depth + 1) % 2].clear(region.slots);
    edges.push(edgesOf(group, sources, targets, depth));
    if (targets.length === 0) return { conflict: group.links[0].constraint };
    budget.steps -= edges[depth].length;
    if (budget.steps < 0) return 'over budget';
    sources = targets;
  }
  return { region, start, end: sources[0], edges };
}

/** Work that may still be done, in steps, so that results do not depend on the machine. */
export interface Budget {
  steps: number;
}
