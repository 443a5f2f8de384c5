import type { Cell } from '../grid.ts';

/** A binary heap of cells, lowest priority first. */
export class Heap {
  private readonly cells: Cell[] = [];
  private readonly priorities: number[] = [];

  push(cell: Cell, priority: number): void {
    let at = this.cells.length;
    for (let above = (at - 1) >> 1; at > 0 && this.priorities[above] > priority; ) {
      this.put(at, this.cells[above], this.priorities[above]);
      at = above;
      above = (at - 1) >> 1;
    }
    this.put(at, cell, priority);
  }

  pop(): Cell | undefined {
    const { cells, priorities } = this;
    const [first] = cells;
    const cell = cells.pop();
    const priority = priorities.pop();
    if (cell === undefined || priority === undefined || cells.length === 0) return cell;
    let at = 0;
    for (let below = 1; below < cells.length; below = 2 * at + 1) {
      if (below + 1 < cells.length && priorities[below + 1] < priorities[below]) below++;
      if (priorities[below] >= priority) break;
      this.put(at, cells[below], priorities[below]);
      at = below;
    }
    this.put(at, cell, priority);
    return first;
  }

  private put(at: number, cell: Cell, priority: number): void {
    this.cells[at] = cell;
    this.priorities[at] = priority;
  }
}
