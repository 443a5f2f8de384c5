import { type Cell, DOWN, type Grid, LEFT, neighbour, RIGHT, type Side, UP } from '../grid.ts';
import { isDiagonalOpen, type Moves } from './moves.ts';

const LONGEST_RUN = 255;
export const NO_CORNER = -1;

function isCorner(grid: Grid, cell: Cell): boolean {
  const exits = grid.cells[cell];
  for (let side = 0; side < 4; side++) {
    const next = (side + 1) & 3;
    const both = (1 << side) | (1 << next);
    if ((exits & both) === both && !isDiagonalOpen(grid, cell, side, next)) return true;
  }
  return false;
}

/**
 * The cells at which a path can bend round a wall. Any shortest path can be rearranged, at the same
 * length, into plain ways from corner to corner. These are the subgoals of Uras, Koenig and
 * Hernández (2013), here for thin walls too.
 */
export class Corners {
  /** The cell of each corner. */
  readonly cells: Int32Array;
  /** The corner on each cell. */
  private readonly ids: Int32Array;
  /** For each cell and side, the steps to the next corner or wall, up to `LONGEST_RUN`. */
  private readonly runs: Uint8Array;

  constructor(
    readonly grid: Grid,
    readonly moves: Moves,
  ) {
    const size = grid.cells.length;
    this.ids = new Int32Array(size).fill(NO_CORNER);
    this.runs = new Uint8Array(4 * size);
    this.cells = new Int32Array(this.numberCorners());
    this.listCorners();
    for (let side = 0; side < 4; side++) this.measureRuns(side);
  }

  /** Appends the corners that a cell reaches with no wall and no other corner in between. */
  seenFrom(cell: Cell, found: number[]): void {
    const up = this.look(cell, UP, Infinity, found);
    const down = this.look(cell, DOWN, Infinity, found);
    for (let across = LEFT; across <= RIGHT; across += 2) {
      const level = this.look(cell, across, Infinity, found);
      if (this.moves === 4) this.sweepAcross(cell, across, level, up, down, found);
      else {
        this.sweepDiagonal(cell, across, UP, level, up, found);
        this.sweepDiagonal(cell, across, DOWN, level, down, found);
      }
    }
  }

  /** Where a search may enter or leave the corners. */
  nearest(cell: Cell): number[] {
    if (this.ids[cell] !== NO_CORNER) return [this.ids[cell]];
    const found: number[] = [];
    this.seenFrom(cell, found);
    return found;
  }

  private numberCorners(): number {
    const { grid, ids } = this;
    let count = 0;
    for (let cell = 0; cell < ids.length; cell++) if (isCorner(grid, cell)) ids[cell] = count++;
    return count;
  }

  private listCorners(): void {
    const { cells, ids } = this;
    for (let cell = 0; cell < ids.length; cell++) {
      if (ids[cell] !== NO_CORNER) cells[ids[cell]] = cell;
    }
  }

  private measureRuns(side: Side): void {
    const { grid, ids, runs } = this;
    const stride = neighbour(grid, 0, side);
    for (let index = 0; index < ids.length; index++) {
      const cell = stride < 0 ? index : ids.length - 1 - index;
      if (!(grid.cells[cell] & (1 << side))) continue;
      const beyond = ids[cell + stride] === NO_CORNER ? runs[4 * (cell + stride) + side] : 0;
      runs[4 * cell + side] = Math.min(LONGEST_RUN, beyond + 1);
    }
  }

  /** Notes a corner within `reach` steps, and gives the steps that are clear of corners. */
  private look(from: Cell, side: Side, reach: number, found: number[]): number {
    const stride = neighbour(this.grid, 0, side);
    for (let steps = 0; ; ) {
      const run = this.runs[4 * (from + steps * stride) + side];
      if (run === 0) return steps;
      steps += run;
      if (steps > reach) return reach;
      const corner = this.ids[from + steps * stride];
      if (corner === NO_CORNER) continue;
      found.push(corner);
      return steps - 1;
    }
  }

  private sweepAcross(
    from: Cell,
    across: Side,
    steps: number,
    upReach: number,
    downReach: number,
    found: number[],
  ): void {
    let up = upReach;
    let down = downReach;
    for (let step = 0, cell = from; step < steps && up + down > 0; step++) {
      cell = neighbour(this.grid, cell, across);
      up = this.look(cell, UP, up, found);
      down = this.look(cell, DOWN, down, found);
    }
  }

  private sweepDiagonal(
    from: Cell,
    across: Side,
    along: Side,
    acrossReach: number,
    alongReach: number,
    found: number[],
  ): void {
    const { grid, ids } = this;
    let level = acrossReach;
    let upright = alongReach;
    for (let cell = from; isDiagonalOpen(grid, cell, across, along); ) {
      cell = neighbour(grid, neighbour(grid, cell, across), along);
      if (ids[cell] !== NO_CORNER) {
        found.push(ids[cell]);
        return;
      }
      level = this.look(cell, across, level, found);
      upright = this.look(cell, along, upright, found);
    }
  }
}
