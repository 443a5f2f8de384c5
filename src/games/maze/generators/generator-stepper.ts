import type { Random } from '../../../engine/random.ts';
import {
  type Cell,
  closeWall,
  directionBetween,
  EXITS,
  type Grid,
  NOWHERE,
  openWall,
  sideOf,
  UNSEEN,
} from '../grid/grid.ts';
import { Mark } from '../grid/overlay.ts';
import { Reel, type ReelStep } from '../grid/stepper.ts';
import { buildSteps, groundFor, type Recipe } from './generate.ts';
import type { BuildVerb } from './generator.ts';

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

/** The making of a maze, which can be stepped both ways. */
export class Construction extends Reel<BuildVerb, undefined> {
  /** The maze so far. Ground that nothing has touched is `UNSEEN`. */
  readonly grid: Grid;

  constructor(
    readonly recipe: Recipe,
    random: Random,
  ) {
    const grid = groundFor(recipe);
    super(grid, buildSteps(recipe, random));
    this.grid = grid;
    for (let cell = 0; cell < grid.cells.length; cell++) this.shade(cell);
  }

  protected override markAfter({ verb, parent }: ReelStep<BuildVerb>): Mark | undefined {
    // The first cell has no passage yet to show that it is part of the maze.
    return verb === 'carve' && parent === NOWHERE ? Mark.visited : MARK_AFTER[verb];
  }

  protected override played({ verb, cell, parent }: ReelStep<BuildVerb>, forwards: boolean): void {
    const opens = OPENS[verb];
    if (opens !== undefined && parent !== NOWHERE) {
      const side = sideOf(directionBetween(this.grid, cell, parent));
      (opens === forwards ? openWall : closeWall)(this.grid, cell, side);
      this.shade(parent);
    }
    this.shade(cell);
  }

  private shade(cell: Cell): void {
    const exits = this.grid.cells[cell] & EXITS;
    this.grid.cells[cell] = exits || this.layer.marks[cell] ? exits : UNSEEN;
  }
}
