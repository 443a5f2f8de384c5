import type { Constraint } from '../odds/known-cells.ts';
import { type Grid, neighbours } from '../rules/grid.ts';
import type { Position } from '../rules/types.ts';

/** Reads a position's clues on demand, so a local question stays cheap on a huge board. */
export class ClueReader {
  private readonly mirrored: Grid;

  constructor(
    private readonly position: Position,
    private readonly knownMines: ReadonlySet<number> = new Set(),
  ) {
    const { width, height, wrap, offsets } = position;
    this.mirrored = { width, height, wrap, offsets: offsets.map(([dx, dy]) => [-dx, -dy]) };
  }

  at(clue: number): Constraint {
    const { clues, marks } = this.position;
    const closed = neighbours(this.position, clue).filter((cell) => clues[cell] === null);
    const cells = closed.filter((cell) => marks[cell] !== 'exploded' && !this.knownMines.has(cell));
    return { clue, cells, mines: (clues[clue] ?? 0) - (closed.length - cells.length) };
  }

  /** The opened cells that count this one. */
  cluesOn(cell: number): number[] {
    return neighbours(this.mirrored, cell).filter((clue) => this.position.clues[clue] !== null);
  }

  /** The other clues that count any of this constraint's cells. */
  overlapping({ clue, cells }: Constraint): number[] {
    const found = new Set(cells.flatMap((cell) => this.cluesOn(cell)));
    found.delete(clue);
    return [...found];
  }
}
