import { Heap } from '../fast-pathfinder/heap.ts';
import { type Cell, type Grid, NOWHERE } from '../grid/grid.ts';
import { pathTo } from '../grid/overlay.ts';

const UNREACHED = 2 ** 31 - 1;

/** The cheapest known way to each cell, and the cells that wait to be taken, lowest rank first. */
export class Frontier {
  readonly costs: Int32Array;
  readonly parents: Int32Array;
  private readonly taken: Uint8Array;
  private readonly waiting = new Heap();

  constructor({ cells }: Grid, start: Cell) {
    this.costs = new Int32Array(cells.length).fill(UNREACHED);
    this.parents = new Int32Array(cells.length);
    this.taken = new Uint8Array(cells.length);
    this.offer(start, NOWHERE, 0, 0);
  }

  /** Says whether the way was kept, as better than any other so far. */
  offer(cell: Cell, parent: Cell, cost: number, rank: number): boolean {
    if (this.taken[cell] || cost >= this.costs[cell]) return false;
    this.costs[cell] = cost;
    this.parents[cell] = parent;
    this.waiting.push(cell, rank);
    return true;
  }

  /** `NOWHERE` once no cell waits. */
  take(): Cell {
    while (this.waiting.size > 0) {
      const cell = this.waiting.pop();
      if (this.taken[cell]) continue;
      this.taken[cell] = 1;
      return cell;
    }
    return NOWHERE;
  }

  /** From the start, both ends included. */
  pathTo(end: Cell): Cell[] {
    return pathTo(this.parents, end);
  }
}
