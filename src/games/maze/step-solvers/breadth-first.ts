import { msg } from '../../../engine/messages.ts';
import { type Cell, type Grid, NOWHERE, neighboursOf } from '../grid/grid.ts';
import { pathTo } from '../grid/overlay.ts';
import type { Problem, Solver, SolverStep, SolverSteps } from './solver.ts';

/** A breadth-first wave from one cell, which spreads a ring at a time. */
export class BreadthFirstSearch {
  /** The cells that wait to be visited, all equally far from the source. */
  ring: Cell[];
  private length = 0;
  readonly parents: Int32Array;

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

  /** Visits one ring and queues the next, unless it comes to a wanted cell, which it returns. */
  *spread(isWanted: (cell: Cell) => boolean): Generator<SolverStep, Cell | undefined> {
    const { grid, parents, reached, ring } = this;
    const length = this.length++;
    this.ring = [];
    for (const cell of ring) {
      yield { verb: 'dequeue', cell, parent: parents[cell], length };
      if (isWanted(cell)) return cell;
      for (const next of neighboursOf(grid, cell)) {
        if (reached[next]) continue;
        reached[next] = 1;
        parents[next] = cell;
        this.ring.push(next);
        yield { verb: 'enqueue', cell: next, parent: cell, length: length + 1 };
      }
    }
    return undefined;
  }

  *searchFor(goal: Cell): SolverSteps {
    yield this.firstStep;
    while (this.ring.length > 0) {
      const found = yield* this.spread((cell) => cell === goal);
      if (found !== undefined) return pathTo(this.parents, goal);
    }
    return undefined;
  }
}

export const breadthFirst: Solver = {
  id: 'breadth-first',
  label: msg('maze.solver.breadthFirst', 'Breadth-first'),
  help: msg('maze.solver.breadthFirstHelp', 'Spreads evenly from the start'),
  container: 'queue',
  guarantee: 'fewest-moves',
  solve: ({ grid, start, goal }) => new BreadthFirstSearch(grid, start).searchFor(goal),
};

// The waves take turns by whole rings, so the first cell that they share is on a shortest path.
function* fromBothEnds({ grid, start, goal }: Problem): SolverSteps {
  const outward = new BreadthFirstSearch(grid, start);
  const inward = new BreadthFirstSearch(grid, goal);
  yield outward.firstStep;
  yield inward.firstStep;
  for (let [wave, other] = [outward, inward]; wave.ring.length > 0; [wave, other] = [other, wave]) {
    const meeting = yield* wave.spread((cell) => other.reached[cell] === 1);
    if (meeting === undefined) continue;
    return pathTo(outward.parents, meeting).concat(
      pathTo(inward.parents, meeting).reverse().slice(1),
    );
  }
  return undefined;
}

export const bidirectional: Solver = {
  id: 'bidirectional',
  label: msg('maze.solver.bidirectional', 'Bidirectional'),
  help: msg('maze.solver.bidirectionalHelp', 'Spreads from both ends until the two waves meet'),
  container: 'queue',
  guarantee: 'fewest-moves',
  solve: fromBothEnds,
};
