import {
  type Cell,
  DOWN,
  EXITS,
  type Grid,
  LEFT,
  neighbour,
  RIGHT,
  type Side,
  UP,
} from '../grid/grid.ts';
import { isDiagonalOpen, type Moves } from './moves.ts';

const LONGEST_RUN = 255;
export const NO_CORNER = -1;

const VERTICAL = (1 << UP) | (1 << DOWN);
const HORIZONTAL = (1 << LEFT) | (1 << RIGHT);

/** Whether a step from the cell loses an exit to the side, so that a wall ends right there. */
function isCorner({ width, cells }: Grid, cell: Cell): boolean {
  const exits = cells[cell];
  let kept = exits;
  if (exits & (1 << UP)) kept &= cells[cell - width] | VERTICAL;
  if (exits & (1 << DOWN)) kept &= cells[cell + width] | VERTICAL;
  if (exits & (1 << LEFT)) kept &= cells[cell - 1] | HORIZONTAL;
  if (exits & (1 << RIGHT)) kept &= cells[cell + 1] | HORIZONTAL;
  return kept !== exits;
}

/**
 * The cells at which a path can bend round a wall. Any shortest path can be rearranged, at the same
 * length, into direct ways from corner to corner. These are the subgoals of Uras, Koenig and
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
    let count = 0;
    for (let y = 0; y < grid.height; y++) count = this.scanForwards(y * grid.width, count);
    this.cells = new Int32Array(count);
    for (let y = grid.height - 1; y >= 0; y--) this.scanBackwards(y * grid.width);
  }

  /** Appends the corners that a cell reaches with no wall and no other corner in between. */
  seenFrom(cell: Cell, found: number[]): void {
    const up = this.look(cell, UP, Infinity, found);
    const down = this.look(cell, DOWN, Infinity, found);
    for (let across = LEFT; across <= RIGHT; across += 2) {
      const horizontal = this.look(cell, across, Infinity, found);
      if (this.moves === 4) this.sweepAcross(cell, across, horizontal, up, down, found);
      else {
        this.sweepDiagonal(cell, across, UP, horizontal, up, found);
        this.sweepDiagonal(cell, across, DOWN, horizontal, down, found);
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

  /** Numbers a row's corners from `first`, and measures its runs up and to the left. */
  private scanForwards(row: Cell, first: number): number {
    const { width, cells } = this.grid;
    let count = first;
    for (let cell = row; cell < row + width; cell++) {
      if (!(cells[cell] & EXITS)) continue;
      if (isCorner(this.grid, cell)) this.ids[cell] = count++;
      if (cells[cell] & (1 << UP)) this.extendRun(cell, UP, cell - width);
      if (cells[cell] & (1 << LEFT)) this.extendRun(cell, LEFT, cell - 1);
    }
    return count;
  }

  /** Lists a row's corners, and measures its runs down and to the right. */
  private scanBackwards(row: Cell): void {
    const { width, cells } = this.grid;
    for (let cell = row + width - 1; cell >= row; cell--) {
      if (this.ids[cell] !== NO_CORNER) this.cells[this.ids[cell]] = cell;
      if (cells[cell] & (1 << DOWN)) this.extendRun(cell, DOWN, cell + width);
      if (cells[cell] & (1 << RIGHT)) this.extendRun(cell, RIGHT, cell + 1);
    }
  }

  private extendRun(cell: Cell, side: Side, next: Cell): void {
    const beyond = this.ids[next] === NO_CORNER ? this.runs[4 * next + side] : 0;
    this.runs[4 * cell + side] = Math.min(LONGEST_RUN, beyond + 1);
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
    let horizontal = acrossReach;
    let vertical = alongReach;
    for (let cell = from; isDiagonalOpen(grid, cell, across, along); ) {
      cell = neighbour(grid, neighbour(grid, cell, across), along);
      if (ids[cell] !== NO_CORNER) {
        found.push(ids[cell]);
        return;
      }
      horizontal = this.look(cell, across, horizontal, found);
      vertical = this.look(cell, along, vertical, found);
    }
  }
}
