import type { Cell, Grid } from '../grid/grid.ts';
import { CornerGraph } from './corner-graph.ts';
import { Corners, NO_CORNER } from './corners.ts';
import { Heap } from './heap.ts';
import { Landmarks } from './landmarks.ts';
import { extendDirectly, type Moves, openDistance } from './moves.ts';

/** Landmarks cost about as much as this many searches without them. */
const SEARCHES_BEFORE_LANDMARKS = 8;
/** Of equally good nodes, the one nearer the goal goes first. Too slight to change a length. */
const TIE_BREAK = 1 + 1e-12;

/** A* from corner to corner. Its arrays are reused: a stamp tells which search wrote an entry. */
export class CornerSearch {
  private readonly graph: CornerGraph;
  private readonly heap = new Heap();
  private readonly costs: Float64Array;
  private readonly parents: Int32Array;
  /** This search's number once a node is reached, and its negative once it is expanded. */
  private readonly stamps: Int32Array;
  private readonly isExit: Uint8Array;
  private landmarks: Landmarks | undefined;
  private searches = 0;
  private goalX = 0;
  private goalY = 0;

  constructor(
    private readonly grid: Grid,
    private readonly moves: Moves,
  ) {
    this.graph = new CornerGraph(new Corners(grid, moves));
    this.costs = new Float64Array(this.graph.size);
    this.parents = new Int32Array(this.graph.size);
    this.stamps = new Int32Array(this.graph.size);
    this.isExit = new Uint8Array(this.graph.size);
  }

  find(start: Cell, goal: Cell): Cell[] | undefined {
    const direct = [start];
    if (extendDirectly(this.grid, this.moves, direct, goal)) return direct;
    const { graph, isExit } = this;
    const exits = graph.corners.nearest(goal);
    if (exits.length === 0) return undefined;
    if (++this.searches > SEARCHES_BEFORE_LANDMARKS) this.landmarks ??= new Landmarks(graph);
    this.landmarks?.aimAt(goal, exits);
    this.goalX = goal % this.grid.width;
    this.goalY = Math.floor(goal / this.grid.width);
    this.heap.clear();
    for (const node of graph.corners.nearest(start)) {
      this.reach(node, NO_CORNER, graph.toCell(node, start));
    }
    for (const node of exits) isExit[node] = 1;
    const last = this.searchToExit();
    for (const node of exits) isExit[node] = 0;
    return last === NO_CORNER ? undefined : this.cellsAlong(start, last, goal);
  }

  private openDistanceLeft(node: number): number {
    const { xs, ys } = this.graph;
    return openDistance(this.moves, xs[node] - this.goalX, ys[node] - this.goalY);
  }

  private reach(node: number, parent: number, cost: number): void {
    this.stamps[node] = this.searches;
    this.costs[node] = cost;
    this.parents[node] = parent;
    const left = Math.max(this.openDistanceLeft(node), this.landmarks?.bound(node) ?? 0);
    this.heap.push(node, cost + left * TIE_BREAK);
  }

  /** An exit's estimate is exact, so the first to leave the heap is the best. */
  private searchToExit(): number {
    const { graph, heap, costs, stamps, searches } = this;
    const { firstEdge, targets } = graph;
    while (heap.size > 0) {
      const node = heap.pop();
      if (this.isExit[node]) return node;
      if (stamps[node] === -searches) continue;
      stamps[node] = -searches;
      for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
        const next = targets[edge];
        if (stamps[next] === -searches) continue;
        const cost = costs[node] + graph.between(node, next);
        if (stamps[next] !== searches || cost < costs[next]) this.reach(next, node, cost);
      }
    }
    return NO_CORNER;
  }

  /** Every edge spans a box or parallelogram with no wall in it, so either end can walk it. */
  private cellsAlong(start: Cell, last: number, goal: Cell): Cell[] {
    const { grid, moves, parents } = this;
    const path = [goal];
    for (let node = last; node !== NO_CORNER; node = parents[node]) {
      extendDirectly(grid, moves, path, this.graph.corners.cells[node]);
    }
    extendDirectly(grid, moves, path, start);
    return path.reverse();
  }
}
