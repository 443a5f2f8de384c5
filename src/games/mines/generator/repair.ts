// One play through a layout, moving mines wherever the prover is stuck. A move can spoil a
// deduction made earlier, so only a pass with no moves proves a board.
import type { Random } from '../../../engine/random.ts';
import type { Topology } from '../rules/grid.ts';
import { Prover } from './prover.ts';

/** Stuck clues that are weighed against each other before mines are moved. */
const CLUES_SAMPLED = 4;
const RANDOM_PROBES = 12;

export interface DraftLayout {
  topology: Topology;
  layout: Uint8Array;
  start: number;
  /** The cells that may hold a mine. */
  places: number[];
  random: Random;
}

export class RepairPass {
  moves = 0;
  private probes = 0;
  private readonly prover: Prover;
  private readonly density: number;
  /** Places, among them every one that is unsettled. */
  private readonly unsettled: number[];

  constructor(
    private readonly draft: DraftLayout,
    usesPairs: boolean,
  ) {
    this.prover = new Prover(draft.topology, draft.layout, usesPairs);
    this.density = this.prover.minesLeft / this.prover.cellsLeft;
    this.unsettled = [...draft.places];
  }

  /** The work done, in cells looked at. */
  get steps(): number {
    return this.prover.steps + this.probes;
  }

  /** Returns whether it got to the end within the budget. */
  run(budget: number): boolean {
    this.prover.settle(this.draft.start);
    while (!this.prover.advance()) {
      this.moves++;
      if (!this.moveMines() || this.steps > budget) return false;
    }
    return true;
  }

  /** Evens out what is left, so that mines do not pile up in the last corner. */
  private moveMines(): boolean {
    const { prover } = this;
    const surplus = prover.minesLeft - this.density * prover.cellsLeft;
    const mined = surplus > 2 + prover.cellsLeft / 25 ? 1 : 0;
    const isStuck = (clue: number): boolean => prover.isOpen(clue) && prover.unknowns[clue] > 0;
    let best: { clue: number; moves: number } | undefined;
    for (let sample = 0; sample < CLUES_SAMPLED; sample++) {
      const clue = this.draw(prover.clues, isStuck);
      if (clue === undefined) break;
      const moves = mined ? prover.unknowns[clue] - prover.needs[clue] : prover.needs[clue];
      if (!best || moves < best.moves) best = { clue, moves };
    }
    return best ? this.fillAround(best.clue, mined) : this.openEnclosedArea();
  }

  /** Gives every unknown neighbour of a clue the same content. */
  private fillAround(clue: number, mined: 0 | 1): boolean {
    const { prover } = this;
    const around = this.draft.topology.counts[clue];
    for (const cell of around) {
      if (prover.settled[cell] || prover.layout[cell] === mined) continue;
      const fits = (other: number): boolean =>
        prover.layout[other] === mined && other !== clue && !around.includes(other);
      const other = this.findUnsettled(fits) ?? this.find(this.draft.places, fits);
      if (other === undefined) return false;
      this.swap(cell, other);
    }
    return true;
  }

  /** No clue touches what is left, so one of the mines that enclose it moves inside. */
  private openEnclosedArea(): boolean {
    const { prover } = this;
    const inside = this.findUnsettled((cell) => prover.layout[cell] === 0);
    const isWall = (cell: number): boolean =>
      prover.settled[cell] === 1 && prover.unknowns[cell] > 0;
    const wall = this.find(this.draft.places, isWall);
    if (inside === undefined || wall === undefined) return false;
    this.swap(inside, wall);
    return true;
  }

  private swap(one: number, other: number): void {
    this.prover.flip(one);
    this.prover.flip(other);
  }

  /** An unsettled cell, and for choice one that no clue has counted, since that spoils nothing. */
  private findUnsettled(fits: (cell: number) => boolean): number | undefined {
    const { prover } = this;
    const isUnsettled = (cell: number): boolean => !prover.settled[cell];
    for (let probe = 0; probe < RANDOM_PROBES; probe++) {
      const cell = this.draw(this.unsettled, isUnsettled);
      if (cell === undefined || !fits(cell)) continue;
      if (!this.draft.topology.countedBy[cell].some((clue) => prover.isOpen(clue))) return cell;
    }
    return this.find(this.unsettled, (cell) => isUnsettled(cell) && fits(cell));
  }

  /** A random cell that is still wanted. Those that are not leave the list as they are met. */
  private draw(cells: number[], isWanted: (cell: number) => boolean): number | undefined {
    while (cells.length > 0) {
      this.probes++;
      const index = this.draft.random.below(cells.length);
      if (isWanted(cells[index])) return cells[index];
      cells[index] = cells[cells.length - 1];
      cells.pop();
    }
    return undefined;
  }

  /** Searches from a random place. */
  private find(cells: number[], fits: (cell: number) => boolean): number | undefined {
    const from = cells.length > 0 ? this.draft.random.below(cells.length) : 0;
    for (let step = 0; step < cells.length; step++) {
      this.probes++;
      const cell = cells[(from + step) % cells.length];
      if (fits(cell)) return cell;
    }
    return undefined;
  }
}
