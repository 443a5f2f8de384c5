// The states at one depth of a diagram: each is the running totals of the partly filled
// constraints. It is a hash set in typed arrays, because counting spends most of its time here.
import type { Link } from './regions.ts';

/** Sets up to this size are searched one state at a time, which beats hashing. */
const SMALL = 8;

export class StateSet {
  size = 0;
  private slots = 0;
  private totals = new Uint8Array(1024);
  private readonly hashes: number[] = [];
  /** Open addressing: a state's index plus 1. Unused while the set is small. */
  private table = new Int32Array(64);
  private mask = 0;

  clear(slots: number): void {
    this.size = 0;
    this.mask = 0;
    this.slots = slots;
  }

  /** Holds only the state in which nothing is placed. */
  start(slots: number): void {
    this.clear(slots);
    this.grow();
    for (let slot = 0; slot < slots; slot++) this.totals[slot] = 0;
    this.size = 1;
  }

  total(state: number, slot: number): number {
    return this.totals[state * this.slots + slot];
  }

  /** The index of what a state of `previous` becomes when a group with `links` takes `mines`. */
  add(previous: StateSet, state: number, links: Link[], mines: number): number {
    this.grow();
    const { slots, totals } = this;
    const to = this.size * slots;
    const from = state * slots;
    for (let slot = 0; slot < slots; slot++) totals[to + slot] = previous.totals[from + slot];
    for (const { slot, cellsAfter } of links) {
      totals[to + slot] = cellsAfter === 0 ? 0 : totals[to + slot] + mines;
    }
    let hash = 0;
    for (let slot = 0; slot < slots; slot++) hash = Math.imul(hash + totals[to + slot], 0x9e3779b1);
    this.hashes[this.size] = hash >>> 8;
    const found = this.size <= SMALL ? this.scan() : this.lookUp();
    if (found === this.size) this.size++;
    return found;
  }

  private grow(): void {
    const needed = (this.size + 1) * this.slots;
    if (needed <= this.totals.length) return;
    const larger = new Uint8Array(needed * 2);
    larger.set(this.totals);
    this.totals = larger;
  }

  private equalsNewest(state: number): boolean {
    const { slots, totals, size } = this;
    if (this.hashes[state] !== this.hashes[size]) return false;
    for (let slot = 0; slot < slots; slot++) {
      if (totals[state * slots + slot] !== totals[size * slots + slot]) return false;
    }
    return true;
  }

  private scan(): number {
    let state = 0;
    while (state < this.size && !this.equalsNewest(state)) state++;
    return state;
  }

  private lookUp(): number {
    if (this.size * 2 > this.mask) this.rehash();
    let at = this.hashes[this.size] & this.mask;
    for (; this.table[at] !== 0; at = (at + 1) & this.mask) {
      if (this.equalsNewest(this.table[at] - 1)) return this.table[at] - 1;
    }
    this.table[at] = this.size + 1;
    return this.size;
  }

  private rehash(): void {
    const length = Math.max(64, (this.mask + 1) * 4);
    if (length > this.table.length) this.table = new Int32Array(length);
    else this.table.fill(0, 0, length);
    this.mask = length - 1;
    for (let state = 0; state < this.size; state++) {
      let at = this.hashes[state] & this.mask;
      while (this.table[at] !== 0) at = (at + 1) & this.mask;
      this.table[at] = state + 1;
    }
  }
}
