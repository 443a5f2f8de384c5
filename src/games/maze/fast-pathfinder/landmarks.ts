import type { Cell } from '../grid/grid.ts';
import type { CornerGraph } from './corner-graph.ts';
import { Heap } from './heap.ts';

const LANDMARKS = 8;
const MOST_DISTANCES = 2 ** 25;

/** The nodes of the largest part that hangs together. */
function largestPart({ size, firstEdge, targets }: CornerGraph): Int32Array {
  const order = new Int32Array(size);
  const isSeen = new Uint8Array(size);
  let largest = order.subarray(0, 0);
  let count = 0;
  const add = (node: number): void => {
    if (!isSeen[node]) order[count++] = node;
    isSeen[node] = 1;
  };
  for (let root = 0; root < size; root++) {
    const first = count;
    add(root);
    for (let at = first; at < count; at++) {
      for (let edge = firstEdge[order[at]]; edge < firstEdge[order[at] + 1]; edge++) {
        add(targets[edge]);
      }
    }
    if (count - first > largest.length) largest = order.subarray(first, count);
  }
  return largest;
}

function measureFrom(graph: CornerGraph, source: number, distances: Float64Array): void {
  const { firstEdge, targets } = graph;
  const heap = new Heap();
  distances.fill(Infinity);
  distances[source] = 0;
  heap.push(source, 0);
  while (heap.size > 0) {
    const distance = heap.leastKey;
    const node = heap.pop();
    if (distance > distances[node]) continue;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      const next = targets[edge];
      const through = distance + graph.between(node, next);
      if (through >= distances[next]) continue;
      distances[next] = through;
      heap.push(next, through);
    }
  }
}

function farthest(nodes: Int32Array, distances: Float64Array): number {
  let best = nodes[0];
  for (let at = 1; at < nodes.length; at++) {
    if (distances[nodes[at]] > distances[best]) best = nodes[at];
  }
  return best;
}

/**
 * True distances from a few far-flung corners. By the triangle inequality they bound any other
 * distance from below, and unlike a straight line they know about the walls.
 */
export class Landmarks {
  private readonly count: number;
  /** A row for each node. Outside the largest part it is zero, which is still a true bound. */
  private readonly table: Float64Array;
  private readonly toGoal: Float64Array;

  constructor(private readonly graph: CornerGraph) {
    const nodes = largestPart(graph);
    this.count = Math.min(LANDMARKS, nodes.length, Math.floor(MOST_DISTANCES / graph.size));
    this.table = new Float64Array(this.count * graph.size);
    this.toGoal = new Float64Array(this.count);
    const distances = new Float64Array(graph.size);
    const toNearest = new Float64Array(graph.size).fill(Infinity);
    for (let landmark = 0; landmark < this.count; landmark++) {
      measureFrom(graph, farthest(nodes, toNearest), distances);
      for (let at = 0; at < nodes.length; at++) {
        const node = nodes[at];
        this.table[node * this.count + landmark] = distances[node];
        toNearest[node] = Math.min(toNearest[node], distances[node]);
      }
    }
  }

  /** `exits` are the corners nearest the goal. */
  aimAt(goal: Cell, exits: readonly number[]): void {
    const { count, table, toGoal } = this;
    toGoal.fill(Infinity);
    for (const node of exits) {
      const rest = this.graph.toCell(node, goal);
      for (let landmark = 0; landmark < count; landmark++) {
        toGoal[landmark] = Math.min(toGoal[landmark], table[node * count + landmark] + rest);
      }
    }
  }

  bound(node: number): number {
    const { count, table, toGoal } = this;
    let most = 0;
    for (let landmark = 0; landmark < count; landmark++) {
      const gap = Math.abs(table[node * count + landmark] - toGoal[landmark]);
      if (gap > most) most = gap;
    }
    return most;
  }
}
