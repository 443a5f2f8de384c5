import type { Random } from '../../../engine/random.ts';
import { type Cell, type Grid, hasNeighbour, type Side } from '../grid/grid.ts';

export const STEPS_A_DRAW = 15;
/** The low bit of each of a draw's sides. */
const LOW_BITS = 0x15555555;

/** Counts the set bits among `LOW_BITS`. */
function countOf(bits: number): number {
  const nibbles = (bits & 0x11111111) + ((bits >> 2) & 0x11111111);
  return Math.imul(nibbles, 0x11111111) >>> 28;
}

/** Random walks are long, so each draw is cut into many two-bit sides. */
export class RandomWalk {
  private sides = 0;
  private sidesLeft = 0;

  constructor(
    private readonly grid: Grid,
    private readonly random: Random,
  ) {}

  get isBetweenDraws(): boolean {
    return this.sidesLeft === 0;
  }

  sideFrom(cell: Cell): Side {
    for (;;) {
      if (this.sidesLeft === 0) {
        this.sides = this.draw();
        this.sidesLeft = STEPS_A_DRAW;
      }
      const side = (this.sides >> (2 * --this.sidesLeft)) & 3;
      if (hasNeighbour(this.grid, cell, side)) return side;
    }
  }

  /** Where all the steps of the next draw lead. Only between draws, far from the border. */
  leapFrom(cell: Cell): Cell {
    const sides = this.draw();
    // A side's low bit means left or right, and its high bit means down or right.
    const isHorizontal = sides & LOW_BITS;
    const isOnward = (sides >> 1) & LOW_BITS;
    const horizontal = countOf(isHorizontal);
    const across = 2 * countOf(isOnward & isHorizontal) - horizontal;
    const down = 2 * countOf(isOnward & ~isHorizontal) - (STEPS_A_DRAW - horizontal);
    return cell + across + down * this.grid.width;
  }

  private draw(): number {
    return this.random.below(4 ** STEPS_A_DRAW);
  }
}
