import type { Random } from '../../../engine/random.ts';
import {
  type Cell,
  EXITS,
  type Grid,
  NOWHERE,
  setWall,
  sideTowards,
  UNSEEN,
} from '../grid/grid.ts';
import { Mark } from '../grid/overlay.ts';
import { Stepper } from '../grid/stepper.ts';
import { buildSteps, type GeneratorSettings, initialGrid } from './generate.ts';
import type { BuildStep, BuildVerb } from './generator.ts';

const MARK_AFTER: Partial<Record<BuildVerb, Mark>> = {
  carve: Mark.none,
  dig: Mark.path,
  retreat: Mark.none,
  border: Mark.frontier,
  walk: Mark.path,
  erase: Mark.none,
};

const OPENS: Partial<Record<BuildVerb, boolean>> = {
  carve: true,
  dig: true,
  braid: true,
  wall: false,
};

/** One generator at work, which can be stepped both ways. */
export class GeneratorStepper extends Stepper<BuildVerb, undefined> {
  /** The maze so far. Ground that nothing has touched is `UNSEEN`. */
  readonly grid: Grid;

  constructor(
    readonly settings: GeneratorSettings,
    random: Random,
  ) {
    const grid = initialGrid(settings);
    super(grid, buildSteps(settings, random));
    this.grid = grid;
    for (let cell = 0; cell < grid.cells.length; cell++) this.updateUnseen(cell);
  }

  protected override markAfter({ verb, parent }: BuildStep): Mark | undefined {
    // The first cell has no passage yet to show that it is part of the maze.
    return verb === 'carve' && parent === NOWHERE ? Mark.visited : MARK_AFTER[verb];
  }

  protected override afterStep({ verb, cell, parent }: BuildStep, forwards: boolean): void {
    const opens = OPENS[verb];
    if (opens !== undefined && parent !== NOWHERE) {
      setWall(this.grid, cell, sideTowards(this.grid, cell, parent), opens !== forwards);
      this.updateUnseen(parent);
    }
    this.updateUnseen(cell);
  }

  private updateUnseen(cell: Cell): void {
    const exits = this.grid.cells[cell] & EXITS;
    this.grid.cells[cell] = exits || this.overlay.marks[cell] ? exits : UNSEEN;
  }
}
