import type { Cell, Grid } from '../grid/grid.ts';
import { STEPS_A_DRAW } from './random-walk.ts';

/** No leap passes over a whole patch. */
const PATCH = STEPS_A_DRAW + 1;
const CELLS_AROUND = (3 * PATCH) ** 2;

/** Knows where a leap can meet neither the border nor a cell that is not yet in the maze. */
export class CoveredArea {
  private readonly columns: number;
  /** For each square patch, the covered cells in it and in the eight round it. */
  private readonly counts: Uint16Array;

  constructor(private readonly grid: Grid) {
    // A spare patch on each side saves bounds checks.
    this.columns = Math.ceil(grid.width / PATCH) + 2;
    this.counts = new Uint16Array(this.columns * (Math.ceil(grid.height / PATCH) + 2));
  }

  add(cell: Cell): void {
    const { columns, counts } = this;
    const patch = this.patchOf(cell);
    for (let middle = patch - columns; middle <= patch + columns; middle += columns) {
      counts[middle - 1]++;
      counts[middle]++;
      counts[middle + 1]++;
    }
  }

  surrounds(cell: Cell): boolean {
    return this.counts[this.patchOf(cell)] === CELLS_AROUND;
  }

  private patchOf(cell: Cell): number {
    const { width } = this.grid;
    const y = (cell / width) | 0;
    const x = cell - y * width;
    return (((y / PATCH) | 0) + 1) * this.columns + ((x / PATCH) | 0) + 1;
  }
}
