import type { Cell } from '../grid/grid.ts';
import type { Corners } from './corners.ts';
import { openDistance } from './moves.ts';

/** Which corners see each other. An edge's length follows from its ends, so none is stored. */
export class CornerGraph {
  readonly size: number;
  readonly xs: Uint16Array;
  readonly ys: Uint16Array;
  /** A node's edges are `targets` from `firstEdge[node]` up to `firstEdge[node + 1]`. */
  readonly firstEdge: Int32Array;
  targets: Int32Array;

  constructor(readonly corners: Corners) {
    this.size = corners.cells.length;
    this.xs = new Uint16Array(this.size);
    this.ys = new Uint16Array(this.size);
    this.firstEdge = new Int32Array(this.size + 1);
    this.targets = new Int32Array(3 * this.size);
    for (let node = 0; node < this.size; node++) this.link(node);
  }

  between(from: number, to: number): number {
    const { xs, ys } = this;
    return openDistance(this.corners.moves, xs[from] - xs[to], ys[from] - ys[to]);
  }

  toCell(node: number, cell: Cell): number {
    const { grid, moves } = this.corners;
    const y = Math.floor(cell / grid.width);
    return openDistance(moves, this.xs[node] - (cell - y * grid.width), this.ys[node] - y);
  }

  private link(node: number): void {
    const { corners } = this;
    const cell = corners.cells[node];
    this.xs[node] = cell % corners.grid.width;
    this.ys[node] = Math.floor(cell / corners.grid.width);
    const seen: number[] = [];
    corners.seenFrom(cell, seen);
    let edge = this.firstEdge[node];
    if (edge + seen.length > this.targets.length) {
      const larger = new Int32Array(2 * (edge + seen.length));
      larger.set(this.targets);
      this.targets = larger;
    }
    for (const target of seen) this.targets[edge++] = target;
    this.firstEdge[node + 1] = edge;
  }
}
