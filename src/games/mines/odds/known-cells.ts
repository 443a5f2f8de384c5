import { plural } from '../../../engine/text.ts';
import { cachedTopologyOf, type Topology } from '../rules/topology.ts';
import type { Position } from '../rules/types.ts';
import { conflictingClue, impossibleClue } from './impossible.ts';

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

/** What single clues settle, each in the light of the others' verdicts. */
export class Knowledge {
  readonly topology: Topology;
  /** By cell: `UNKNOWN`, `OPEN`, `SAFE` or `MINE`. */
  readonly states: number[];
  /** Covered cells known to be safe, in the order found, with the clue that says so if one does. */
  readonly safe: { cell: number; clue: number | undefined }[] = [];
  minesLeft: number;
  unknownCells = 0;
  /** By clue: its unknown neighbours, and the mines among them. */
  private readonly room: number[];
  private readonly missing: number[];
  private readonly decisive: number[] = [];

  /** Throws `InputError` if it meets a clue that cannot hold. */
  constructor(readonly position: Position) {
    const { clues, marks } = position;
    this.topology = cachedTopologyOf(position);
    this.minesLeft = position.mines;
    this.states = new Array(clues.length).fill(OPEN);
    this.room = new Array(clues.length).fill(0);
    this.missing = new Array(clues.length).fill(0);
    const exploded: number[] = [];
    for (let cell = 0; cell < clues.length; cell++) {
      if (clues[cell] !== null) continue;
      this.states[cell] = UNKNOWN;
      this.unknownCells++;
      for (const watcher of this.topology.watchers[cell]) this.room[watcher]++;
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
      if (this.states[clue] !== OPEN || this.room[clue] === 0) continue;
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
    const room = this.room[cell];
    if (clue > room) {
      throw impossibleClue(this.position, cell, `counts only ${plural(room, 'covered cell')}`);
    }
    this.missing[cell] = clue;
    if (room > 0 && (clue === 0 || clue === room)) this.decisive.push(cell);
  }

  private settle(cell: number, mined: boolean, clue?: number): void {
    this.states[cell] = mined ? MINE : SAFE;
    this.unknownCells--;
    if (mined) this.minesLeft--;
    else this.safe.push({ cell, clue });
    for (const watcher of this.topology.watchers[cell]) {
      if (this.states[watcher] !== OPEN) continue;
      const room = --this.room[watcher];
      const missing = mined ? --this.missing[watcher] : this.missing[watcher];
      if (missing < 0 || missing > room) throw conflictingClue(this.position, watcher);
      if (room > 0 && (missing === 0 || missing === room)) this.decisive.push(watcher);
    }
  }

  private propagate(): void {
    for (const clue of this.decisive) {
      if (this.room[clue] === 0) continue;
      const mined = this.missing[clue] > 0;
      for (const cell of this.topology.counts[clue]) {
        if (this.states[cell] === UNKNOWN) this.settle(cell, mined, clue);
      }
    }
    this.decisive.length = 0;
  }
}
