import { type Cell, exitsOf, type Grid, NOWHERE, neighbour } from '../grid/grid.ts';
import { pathTo } from '../grid/overlay.ts';
import type { SolverStep } from './solver.ts';

/** A breadth-first wave from one cell, which spreads a ring at a time. */
export class BreadthFirstSearch {
  /** The cells that wait to be visited, all equally far from the source. */
  ring: Cell[];
  private length = 0;
  private readonly parents: Int32Array;

  /** It never enters a cell that is already set in `reached`. */
  constructor(
    private readonly grid: Grid,
    private readonly source: Cell,
    readonly reached = new Uint8Array(grid.cells.length),
  ) {
    this.parents = new Int32Array(grid.cells.length).fill(NOWHERE);
    this.ring = [source];
    reached[source] = 1;
  }

  get firstStep(): SolverStep {
    return { verb: 'enqueue', cell: this.source, parent: NOWHERE, length: 0 };
  }

  pathTo(cell: Cell): Cell[] {
    return pathTo(this.parents, cell);
  }

  /** Visits one ring and queues the next, unless it comes to a wanted cell, which it returns. */
  *spread(isWanted: (cell: Cell) => boolean): Generator<SolverStep, Cell | undefined> {
    const { grid, parents, reached, ring } = this;
    const length = this.length++;
    this.ring = [];
    for (const cell of ring) {
      yield { verb: 'dequeue', cell, parent: parents[cell], length };
      if (isWanted(cell)) return cell;
      for (const side of exitsOf(grid, cell)) {
        const next = neighbour(grid, cell, side);
        if (reached[next]) continue;
        reached[next] = 1;
        parents[next] = cell;
        this.ring.push(next);
        yield { verb: 'enqueue', cell: next, parent: cell, length: length + 1 };
      }
    }
    return undefined;
  }

  *searchFor(goal: Cell): Generator<SolverStep, Cell[] | undefined> {
    yield this.firstStep;
    while (this.ring.length > 0) {
      if ((yield* this.spread((cell) => cell === goal)) !== undefined) return this.pathTo(goal);
    }
    return undefined;
  }
}
