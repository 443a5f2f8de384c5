import { type Grid, neighbours } from '../rules/grid.ts';
import type { Position } from '../rules/types.ts';

/** What a clue still says: `needs` of these covered cells are mines. */
export interface Rule {
  clue: number;
  cells: number[];
  needs: number;
}

const NONE: ReadonlySet<number> = new Set();

/** Reads a position's clues on demand, so a local question stays cheap on a huge board. */
export class Rules {
  private readonly mirrored: Grid;

  constructor(
    private readonly position: Position,
    private readonly knownMines: ReadonlySet<number> = NONE,
  ) {
    const { width, height, wrap, offsets } = position;
    this.mirrored = { width, height, wrap, offsets: offsets.map(([dx, dy]) => [-dx, -dy]) };
  }

  at(clue: number): Rule {
    const { clues, marks } = this.position;
    const closed = neighbours(this.position, clue).filter((cell) => clues[cell] === null);
    const cells = closed.filter((cell) => marks[cell] !== 'exploded' && !this.knownMines.has(cell));
    return { clue, cells, needs: (clues[clue] ?? 0) - (closed.length - cells.length) };
  }

  /** The opened cells that count this one. */
  cluesOn(cell: number): number[] {
    return neighbours(this.mirrored, cell).filter((clue) => this.position.clues[clue] !== null);
  }

  /** The other clues that count any of this rule's cells. */
  overlapping({ clue, cells }: Rule): number[] {
    const found = new Set(cells.flatMap((cell) => this.cluesOn(cell)));
    found.delete(clue);
    return [...found];
  }
}
