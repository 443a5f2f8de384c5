// The first step of counting: settles every cell that a single clue decides, again and again.
// What the clues still say is left as constraints.

import { type Topology, topologyOf } from '../rules/grid.ts';
import type { Position } from '../rules/types.ts';
import { clueTooHigh, conflictingClue } from './impossible.ts';

export const UNKNOWN = 0;
export const OPEN = 1;
const SAFE = 2;
export const MINE = 3;

/** Exactly `mines` of `cells` are mined, says the clue at `clue`. */
export interface Constraint {
  clue: number;
  cells: number[];
  mines: number;
}

export class KnownCells {
  readonly topology: Topology;
  /** By cell: `UNKNOWN`, `OPEN`, `SAFE` or `MINE`. */
  readonly states: number[];
  /** Covered cells known to be safe, in the order found, with the clue that says so if one does. */
  readonly safe: { cell: number; clue: number | undefined }[] = [];
  minesLeft: number;
  unknownCells = 0;
  /** By clue: its unknown neighbours, and the mines among them. */
  private readonly cellsLeft: number[];
  private readonly missing: number[];
  private readonly decisive: number[] = [];

  /** Throws `InputError` if it meets a clue that cannot hold. */
  constructor(readonly position: Position) {
    const { clues, marks } = position;
    this.topology = topologyOf(position);
    this.minesLeft = position.mines;
    this.states = new Array(clues.length).fill(OPEN);
    this.cellsLeft = new Array(clues.length).fill(0);
    this.missing = new Array(clues.length).fill(0);
    const exploded: number[] = [];
    for (let cell = 0; cell < clues.length; cell++) {
      if (clues[cell] !== null) continue;
      this.states[cell] = UNKNOWN;
      this.unknownCells++;
      for (const clue of this.topology.countedBy[cell]) this.cellsLeft[clue]++;
      if (marks[cell] === 'exploded') exploded.push(cell);
    }
    for (let cell = 0; cell < clues.length; cell++) this.readClue(cell, clues[cell]);
    for (const cell of exploded) this.settle(cell, true);
    this.propagate();
  }

  /** Takes in verdicts that were proved elsewhere: whether it is mined, by cell. */
  learn(verdicts: Iterable<[number, boolean]>): void {
    for (const [cell, mined] of verdicts) {
      if (this.states[cell] === UNKNOWN) this.settle(cell, mined);
    }
    this.propagate();
  }

  /** What the clues still say of unknown cells. */
  constraints(): Constraint[] {
    const found: Constraint[] = [];
    for (let clue = 0; clue < this.states.length; clue++) {
      if (this.states[clue] !== OPEN || this.cellsLeft[clue] === 0) continue;
      found.push({ clue, cells: this.unknownAround(clue), mines: this.missing[clue] });
    }
    return found;
  }

  unknownAround(cell: number): number[] {
    const found: number[] = [];
    for (const other of this.topology.counts[cell]) {
      if (this.states[other] === UNKNOWN) found.push(other);
    }
    return found;
  }

  private readClue(cell: number, clue: number | null): void {
    if (clue === null) return;
    const cellsLeft = this.cellsLeft[cell];
    if (clue > cellsLeft) throw clueTooHigh(this.position, cell, cellsLeft);
    this.missing[cell] = clue;
    if (cellsLeft > 0 && (clue === 0 || clue === cellsLeft)) this.decisive.push(cell);
  }

  private settle(cell: number, mined: boolean, provedBy?: number): void {
    this.states[cell] = mined ? MINE : SAFE;
    this.unknownCells--;
    if (mined) this.minesLeft--;
    else this.safe.push({ cell, clue: provedBy });
    for (const clue of this.topology.countedBy[cell]) {
      if (this.states[clue] !== OPEN) continue;
      const cellsLeft = --this.cellsLeft[clue];
      const missing = mined ? --this.missing[clue] : this.missing[clue];
      if (missing < 0 || missing > cellsLeft) throw conflictingClue(this.position, clue);
      if (cellsLeft > 0 && (missing === 0 || missing === cellsLeft)) this.decisive.push(clue);
    }
  }

  private propagate(): void {
    for (const clue of this.decisive) {
      if (this.cellsLeft[clue] === 0) continue;
      const mined = this.missing[clue] > 0;
      for (const cell of this.topology.counts[clue]) {
        if (this.states[cell] === UNKNOWN) this.settle(cell, mined, clue);
      }
    }
    this.decisive.length = 0;
  }
}
