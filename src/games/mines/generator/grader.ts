// Finds the hardest deduction that a layout needs. It uses a kind only when every easier one is
// exhausted, and no deduction is lost by making another, so no order of play needs less.
import { ClueReader } from '../hints/clue-reader.ts';
import { type Deduction, isHarder } from '../hints/deductions.ts';
import { canHold, refutation } from '../hints/refute.ts';
import { oddsOf, safeCellsOf } from '../odds/analyze.ts';
import type { Constraint } from '../odds/known-cells.ts';
import { allCells, type Grid } from '../rules/grid.ts';
import type { Position } from '../rules/types.ts';
import { Prover } from './prover.ts';
import type { DraftLayout } from './repair.ts';

/** With more unfinished clues than this, a proof is too hard for a person to find. */
const MOST_STUCK_CLUES = 60;
const COUNTING_BUDGET = 5000;
/** Safe cells for which a short proof is looked for. */
const CELLS_TRIED = 6;
/** What looking for one costs, in the prover's steps. */
const SEARCH_STEPS = 10_000;

export class Grader {
  /** So far, even if it is stuck. */
  hardest: Deduction = 'single';
  private readonly prover: Prover;
  private searchSteps = 0;

  constructor(
    private readonly grid: Grid & { mines: number },
    private readonly draft: DraftLayout,
  ) {
    this.prover = new Prover(draft.topology, draft.layout, false);
  }

  get cellsLeft(): number {
    return this.prover.cellsLeft;
  }

  get steps(): number {
    return this.prover.steps + this.searchSteps;
  }

  /** Gives nothing if the layout needs more than `limit`, or if that cannot be told. */
  grade(limit: Deduction): Deduction | undefined {
    const { prover } = this;
    prover.settle(this.draft.start);
    if (prover.advance()) return 'single';
    if (limit === 'single') return undefined;
    prover.usesPairs = true;
    this.hardest = 'pair';
    while (!prover.advance()) {
      const used = limit === 'pair' ? undefined : this.search(limit);
      if (!used) return undefined;
      if (isHarder(used, this.hardest)) this.hardest = used;
    }
    return this.hardest;
  }

  /** The cells in doubt where it stopped. */
  frontier(): number[] {
    const { prover, draft } = this;
    const isCounted = (cell: number): boolean =>
      draft.topology.countedBy[cell].some((clue) => prover.isOpen(clue));
    return draft.places.filter((cell) => !prover.settled[cell] && isCounted(cell));
  }

  /** Opens what takes more than two clues to prove, and says what it took. */
  private search(limit: Deduction): Deduction | undefined {
    const { prover } = this;
    const stuck = prover.clues.filter((clue) => prover.unknowns[clue] > 0);
    if (stuck.length > MOST_STUCK_CLUES) return undefined;
    const position = this.position();
    this.searchSteps +=
      10 * prover.layout.length + 10 * stuck.length * this.grid.offsets.length ** 2;
    const safe = safeCellsOf(position, oddsOf(position, COUNTING_BUDGET));
    const reader = new ClueReader(position);
    for (const cell of safe.slice(0, CELLS_TRIED)) {
      this.searchSteps += SEARCH_STEPS;
      if (!refutation(reader, cell)) continue;
      prover.settle(cell);
      return 'group';
    }
    if (limit !== 'count' || safe.length === 0) return undefined;
    if (!this.areExhausted(stuck.map((clue) => reader.at(clue)))) return undefined;
    for (const cell of safe) prover.settle(cell);
    return 'count';
  }

  /** Whether it is certain that the clues alone prove no cell safe, and do not find every mine. */
  private areExhausted(constraints: Constraint[]): boolean {
    const frontier = [...new Set(constraints.flatMap(({ cells }) => cells))];
    const { layout, minesLeft } = this.prover;
    const isInDoubt = (cell: number): boolean => {
      this.searchSteps += SEARCH_STEPS;
      return canHold(constraints, cell, 1 - layout[cell]);
    };
    const mines = frontier.filter((cell) => layout[cell]);
    const hidesMine = mines.length < minesLeft || mines.some(isInDoubt);
    return hidesMine && frontier.every((cell) => layout[cell] || isInDoubt(cell));
  }

  /** What is known so far. A proved mine stands as an exploded one, which solvers take as given. */
  private position(): Position {
    const { prover, grid } = this;
    const { layout, settled } = prover;
    const clueAt = (cell: number): number =>
      this.draft.topology.counts[cell].reduce((sum, other) => sum + layout[other], 0);
    const cells = allCells(grid);
    return {
      ...grid,
      clues: cells.map((cell) => (prover.isOpen(cell) ? clueAt(cell) : null)),
      marks: cells.map((cell) => (settled[cell] && layout[cell] ? 'exploded' : null)),
    };
  }
}
