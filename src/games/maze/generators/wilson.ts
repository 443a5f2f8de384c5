import type { Random } from '../../../engine/random.ts';
import { type Cell, type Grid, hasNeighbour, neighbour, openWall, type Side } from '../grid.ts';

const SIDES_PER_DRAW = 15;

/** The walks are long, so each draw is cut into many two-bit sides. */
function randomSides(random: Random): () => Side {
  let bits = 0;
  let left = 0;
  return () => {
    if (left === 0) {
      bits = random.below(4 ** SIDES_PER_DRAW);
      left = SIDES_PER_DRAW;
    }
    left--;
    return (bits >> (2 * left)) & 3;
  };
}

/** Wilson's algorithm: loop-erased random walks, which make every possible maze equally likely. */
export function* wilson(grid: Grid, random: Random): Iterable<Cell> {
  const inMaze = new Uint8Array(grid.cells.length);
  // Remembering only the last way out of each cell is what erases the loops.
  const wayOut = new Uint8Array(grid.cells.length);
  const nextSide = randomSides(random);

  const wander = (from: Cell): void => {
    for (let cell = from; !inMaze[cell]; ) {
      const side = nextSide();
      if (!hasNeighbour(grid, cell, side)) continue;
      wayOut[cell] = side;
      cell = neighbour(grid, cell, side);
    }
  };

  // Any root is fair, and walks find the middle soonest.
  inMaze[(grid.height >> 1) * grid.width + (grid.width >> 1)] = 1;
  for (let first = 0; first < inMaze.length; first++) {
    wander(first);
    for (let cell = first; !inMaze[cell]; cell = neighbour(grid, cell, wayOut[cell])) {
      inMaze[cell] = 1;
      openWall(grid, cell, wayOut[cell]);
      yield cell;
    }
  }
}
