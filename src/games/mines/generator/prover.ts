// Plays a known layout by the deductions that people make: one clue, two overlapping clues, and
// the mine count. Mines can be moved while it plays, so it need not start again after each move.
import type { Topology } from '../rules/grid.ts';

export class Prover {
  /** By cell: 1 once it is opened or proved to be a mine. */
  readonly settled: Uint8Array;
  /** By cell, opened or not: its unsettled neighbours, and the mines among them. */
  readonly unknowns: Int16Array;
  readonly needs: Int16Array;
  /** Opened cells, among them every clue that still has unknowns. */
  readonly clues: number[] = [];
  cellsLeft: number;
  minesLeft = 0;
  /** Cells settled and clues compared. */
  steps = 0;

  private readonly singles: number[] = [];
  private readonly pairs: number[] = [];
  private readonly awaitsPairing: Uint8Array;
  private readonly shared: Uint8Array;

  constructor(
    private readonly topology: Topology,
    readonly layout: Uint8Array,
    public usesPairs: boolean,
  ) {
    const size = layout.length;
    this.settled = new Uint8Array(size);
    this.unknowns = new Int16Array(size);
    this.needs = new Int16Array(size);
    this.awaitsPairing = new Uint8Array(size);
    this.shared = new Uint8Array(size);
    this.cellsLeft = size;
    for (let cell = 0; cell < size; cell++) {
      this.unknowns[cell] = topology.counts[cell].length;
      if (layout[cell]) this.addMines(cell, 1);
    }
  }

  isOpen(cell: number): boolean {
    return this.settled[cell] === 1 && this.layout[cell] === 0;
  }

  settle(cell: number): void {
    if (this.settled[cell]) return;
    const mined = this.layout[cell];
    this.settled[cell] = 1;
    this.cellsLeft--;
    this.minesLeft -= mined;
    this.steps++;
    for (const clue of this.topology.countedBy[cell]) {
      this.unknowns[clue]--;
      this.needs[clue] -= mined;
      this.revisit(clue);
    }
    if (!mined) this.opened(cell);
  }

  /** Adds or removes a mine. A settled cell stays settled: the next pass checks it. */
  flip(cell: number): void {
    this.layout[cell] ^= 1;
    if (!this.settled[cell]) this.addMines(cell, this.layout[cell] ? 1 : -1);
    else if (!this.layout[cell]) this.opened(cell);
  }

  /** Deduces all that it can, and returns whether that wins the board. */
  advance(): boolean {
    while (this.minesLeft > 0 && this.minesLeft < this.cellsLeft) {
      const single = this.singles.pop();
      const clue = single ?? (this.usesPairs ? this.pairs.pop() : undefined);
      if (clue === undefined) return false;
      if (single === undefined) this.compare(clue);
      else if (this.isOpen(clue) && this.isDecisive(clue)) {
        for (const cell of this.topology.counts[clue]) this.settle(cell);
      }
    }
    return true;
  }

  private opened(cell: number): void {
    this.clues.push(cell);
    this.revisit(cell);
  }

  private addMines(cell: number, change: number): void {
    this.minesLeft += change;
    for (const clue of this.topology.countedBy[cell]) {
      this.needs[clue] += change;
      this.revisit(clue);
    }
  }

  private isDecisive(clue: number): boolean {
    return this.needs[clue] === 0 || this.needs[clue] === this.unknowns[clue];
  }

  private revisit(clue: number): void {
    if (!this.isOpen(clue) || this.unknowns[clue] === 0) return;
    if (this.isDecisive(clue)) this.singles.push(clue);
    else if (!this.awaitsPairing[clue]) {
      this.awaitsPairing[clue] = 1;
      this.pairs.push(clue);
    }
  }

  /** If one clue needs as many more than another as it has cells of its own, both parts are known. */
  private compare(clue: number): void {
    this.awaitsPairing[clue] = 0;
    if (!this.isOpen(clue) || this.unknowns[clue] === 0) return;
    const { shared, unknowns, needs } = this;
    let partner: number | undefined;
    for (const other of this.overlapping(clue)) {
      const [own, theirs] = [unknowns[clue] - shared[other], unknowns[other] - shared[other]];
      const more = needs[clue] - needs[other];
      if (own + theirs > 0 && (more === own || -more === theirs)) partner = other;
      shared[other] = 0;
      this.steps++;
    }
    if (partner === undefined) return;
    const [one, other] = [this.topology.counts[clue], this.topology.counts[partner]];
    for (const cell of one) if (!other.includes(cell)) this.settle(cell);
    for (const cell of other) if (!one.includes(cell)) this.settle(cell);
    this.revisit(clue);
  }

  /** The clues that share an unknown cell with this one. Leaves how many in `shared`. */
  private overlapping(clue: number): number[] {
    const found: number[] = [];
    for (const cell of this.topology.counts[clue]) {
      if (this.settled[cell]) continue;
      for (const other of this.topology.countedBy[cell]) {
        if (this.isOpen(other) && this.shared[other]++ === 0) found.push(other);
      }
    }
    return found;
  }
}
