// The solver whose working a player can watch. Each clue is an equation, and it combines them
// until cells are forced. Unlike the counting in `odds/`, it can miss a proof.
import type { Job } from '../../../engine/jobs.ts';
import { allCells, neighbours } from '../rules/grid.ts';
import type { Position } from '../rules/types.ts';
import { differences, eliminationRows } from './elimination.ts';
import { type Equation, type SettledCells, settledBy, sumOf } from './equation.ts';

/** An equation, with earlier verdicts put in, and the cells that it settles. */
export interface Proof extends SettledCells {
  equation: Equation;
}

export interface Solution {
  /** Whether it is mined, for each covered cell that is proved. */
  mined: Map<number, boolean>;
  /** In the order found. */
  proofs: Proof[];
  /** What the clues say of the cells still in doubt. */
  unsolved: Equation[];
  /** How many cells are in doubt, and how many mines are among them. */
  doubtful: { cells: number; mines: number };
}

/** In terms looked at. When it runs out, the verdicts so far stand. */
const BUDGET = 4_000_000;

class Solver {
  private readonly mined = new Map<number, boolean>();
  private readonly proofs: Proof[] = [];
  private equations: Equation[];
  private count: Equation;

  constructor(
    position: Position,
    private budget: number,
  ) {
    const { clues, marks } = position;
    const unknowns = (cells: number[], total: number, source: Equation['source']): Equation => {
      const closed = cells.filter((cell) => clues[cell] === null);
      const covered = closed.filter((cell) => marks[cell] !== 'exploded');
      return sumOf(covered, total - (closed.length - covered.length), source);
    };
    this.count = unknowns(allCells(position), position.mines, 'count');
    this.equations = clues
      .flatMap((clue, cell) =>
        clue === null ? [] : unknowns(neighbours(position, cell), clue, cell),
      )
      .filter(({ terms }) => terms.size > 0);
  }

  solve(): Solution {
    while (this.budget > 0 && this.settleMore()) {
      this.equations = this.equations
        .map((equation) => this.substituted(equation))
        .filter(({ terms }) => terms.size > 0);
    }
    const { terms, total } = this.substituted(this.count);
    const { mined, proofs, equations } = this;
    return { mined, proofs, unsolved: equations, doubtful: { cells: terms.size, mines: total } };
  }

  /** Simplest first, so that each verdict has a proof that is as short as can be. */
  private settleMore(): boolean {
    if (this.examine(this.equations) || this.examine(differences(this.equations))) return true;
    if (this.examine(eliminationRows(this.equations))) return true;
    this.count = this.substituted(this.count);
    return this.examine([this.count]) || this.examine(this.rowsWithCount());
  }

  private rowsWithCount(): Iterable<Equation> {
    // Cells that no clue counts all weigh alike, so with enough of them and of mines to spare,
    // they absorb whatever the clues say. Leaving the count out then saves a board-sized row.
    const counted = new Set(this.equations.flatMap(({ terms }) => [...terms.keys()])).size;
    const { terms, total } = this.count;
    const absorbs = total > counted && terms.size - total > counted;
    return absorbs ? [] : eliminationRows([...this.equations, this.count]);
  }

  private examine(equations: Iterable<Equation>): boolean {
    const before = this.mined.size;
    for (const given of equations) {
      this.budget -= given.terms.size;
      if (this.budget <= 0) break;
      const equation = this.substituted(given);
      const { safe, mines } = settledBy(equation);
      for (const cell of safe) this.mined.set(cell, false);
      for (const cell of mines) this.mined.set(cell, true);
      if (safe.length + mines.length > 0) this.proofs.push({ equation, safe, mines });
    }
    return this.mined.size > before;
  }

  private substituted(equation: Equation): Equation {
    const settled = [...equation.terms.keys()].filter((cell) => this.mined.has(cell));
    if (settled.length === 0) return equation;
    const terms = new Map(equation.terms);
    let { total } = equation;
    for (const cell of settled) {
      if (this.mined.get(cell)) total -= terms.get(cell) ?? 0;
      terms.delete(cell);
    }
    return { ...equation, terms, total };
  }
}

/** Proves cells safe or mined by elimination. It ignores flags, and never guesses. */
export function solve(position: Position, budget = BUDGET): Solution {
  return new Solver(position, budget).solve();
}

export const solveJob: Job<Position, Solution> = { name: 'mines/solve', run: solve };
