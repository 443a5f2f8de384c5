// Counts one region's layouts by number of mines, in a pass forwards over its diagram.
// A pass backwards then gives each group's risk.
import {
  type Budget,
  type Diagram,
  diagramOf,
  type Edge,
  type Failure,
  type Node,
} from './diagram.ts';
import type { Region } from './regions.ts';

/** Dividing the smallest chance from `weighByMineTotal` by a count up to this cannot underflow. */
const MOST_LAYOUTS = 1e270;
/** Adding up is much cheaper than finding an edge, which is one step. */
export const SUMS_PER_STEP = 16;
/** The largest double below 1. */
const NEARLY_ONE = 1 - Number.EPSILON / 2;

export interface RegionCount extends Diagram {
  /** For each node and number of mines, the ways to get there. Read it with `waysTo`. */
  ways: number[];
  /** The logarithm of the number of layouts with `end.fewest` mines, with one more, and so on. */
  logLayouts: number[];
}

let onward = new Float64Array(1024);

export function waysTo({ ways }: RegionCount, node: Node, mines: number): number {
  return mines < node.fewest || mines > node.most ? 0 : ways[node.offset + mines - node.fewest];
}

/** Exactly 0 or 1 only if one of the weights is 0, however lopsided they are. */
export function riskOf(mined: number, clear: number): number {
  return clear === 0 ? 1 : Math.min(NEARLY_ONE, mined / (mined + clear));
}

/** Drops the edges that lead nowhere, gives the other nodes their offsets, and returns the length needed. */
function prune({ end, edges }: Diagram): number {
  end.offset = 0;
  let length = end.most - end.fewest + 1;
  for (let depth = edges.length - 1; depth >= 0; depth--) {
    const group = edges[depth];
    let kept = 0;
    for (const edge of group) {
      if (edge.to.offset < 0) continue;
      group[kept++] = edge;
      if (edge.from.offset >= 0) continue;
      edge.from.offset = length;
      length += edge.from.most - edge.from.fewest + 1;
    }
    while (group.length > kept) group.pop();
  }
  return length;
}

function targetOffset({ from, to, mines }: Edge): number {
  return to.offset + from.fewest + mines - to.fewest;
}

export function countRegion(region: Region, budget: Budget): RegionCount | Failure {
  const diagram = diagramOf(region, budget);
  if (diagram === 'over budget' || 'conflict' in diagram) return diagram;
  const { start, end, edges } = diagram;
  const length = prune(diagram);
  budget.steps -= Math.ceil(length / SUMS_PER_STEP);
  if (budget.steps < 0) return 'over budget';

  const ways: number[] = [];
  for (let at = 0; at < length; at++) ways.push(0);
  ways[start.offset] = 1;
  for (let depth = 0; depth < edges.length; depth++) {
    const choices = binomials(region.groups[depth].cells.length);
    for (const edge of edges[depth]) {
      const { offset, fewest, most } = edge.from;
      const target = targetOffset(edge);
      for (let extra = 0; extra <= most - fewest; extra++) {
        ways[target + extra] += ways[offset + extra] * choices[edge.mines];
      }
    }
  }
  const logLayouts: number[] = [];
  for (let extra = 0; extra <= end.most - end.fewest; extra++) {
    if (ways[extra] > MOST_LAYOUTS) return 'over budget';
    logLayouts.push(Math.log(ways[extra]));
  }
  return { region, start, end, edges, ways, logLayouts };
}

/** By group, the chance that one of its cells is mined, given the chance of each mine count. */
export function groupRisks({ region, edges, ways }: RegionCount, chances: number[]): number[] {
  if (onward.length < ways.length) onward = new Float64Array(ways.length * 2);
  const weights = onward.fill(0, 0, ways.length);
  for (let extra = 0; extra < chances.length; extra++) {
    if (chances[extra] > 0) weights[extra] = chances[extra] / ways[extra];
  }
  const risks: number[] = [];
  for (let depth = edges.length - 1; depth >= 0; depth--) {
    const size = region.groups[depth].cells.length;
    const choices = binomials(size);
    let mined = 0;
    let clear = 0;
    for (const edge of edges[depth]) {
      const { offset, fewest, most } = edge.from;
      const target = targetOffset(edge);
      let through = 0;
      for (let extra = 0; extra <= most - fewest; extra++) {
        const weight = weights[target + extra] * choices[edge.mines];
        weights[offset + extra] += weight;
        through += weight * ways[offset + extra];
      }
      mined += through * edge.mines;
      clear += through * (size - edge.mines);
    }
    risks.push(riskOf(mined, clear));
  }
  return risks.reverse();
}

const rows: number[][] = [[1]];

/** The ways to choose 0, 1, 2… of `count` things. For small counts. */
export function binomials(count: number): number[] {
  while (rows.length <= count) {
    const above = rows[rows.length - 1];
    rows.push([...above.map((ways, at) => ways + (above[at - 1] ?? 0)), 1]);
  }
  return rows[count];
}
