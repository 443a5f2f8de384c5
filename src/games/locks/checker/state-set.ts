// The states that a search has seen, numbered in order, and packed at about a byte for each slot.
import type { State } from '../language/state.ts';

/** A growing list of 32-bit integers. */
export class IntList {
  items = new Int32Array(256);
  length = 0;

  push(value: number): void {
    if (this.length === this.items.length) {
      const larger = new Int32Array(this.length * 2);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = value;
  }
}

const MOST_BYTES_PER_SLOT = 5;

export class StateSet {
  private bytes = new Uint8Array(4096);
  /** Where each state's bytes start, and then where the next one's will. */
  private readonly starts = new IntList();
  private readonly hashes = new IntList();
  /** Open addressing. Each cell is a state's number plus 1, or 0. */
  private table = new Int32Array(1024);

  constructor() {
    this.starts.push(0);
  }

  get size(): number {
    return this.hashes.length;
  }

  get byteLength(): number {
    return this.starts.items[this.size];
  }

  /** Returns the state's number, which is the old `size` if it is new. */
  add(state: State): number {
    const start = this.byteLength;
    const end = this.pack(state, start);
    const hash = hashOf(state);
    const mask = this.table.length - 1;
    let cell = hash & mask;
    for (; this.table[cell] !== 0; cell = (cell + 1) & mask) {
      const known = this.table[cell] - 1;
      if (this.hashes.items[known] === hash && this.matches(known, start, end)) return known;
    }
    this.hashes.push(hash);
    this.starts.push(end);
    this.table[cell] = this.size;
    if (this.size * 2 > mask) this.growTable();
    return this.size - 1;
  }

  /** Unpacks a state into `state`, which has the right length. */
  read(index: number, state: State): void {
    const { bytes } = this;
    let at = this.starts.items[index];
    for (let slot = 0; slot < state.length; slot++) {
      let zigzag = 0;
      for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
        byte = bytes[at++];
        zigzag |= (byte & 0x7f) << shift;
      }
      state[slot] = (zigzag >>> 1) ^ -(zigzag & 1);
    }
  }

  /** Writes zigzag varints after the last state, and returns their end. */
  private pack(state: State, start: number): number {
    const needed = start + state.length * MOST_BYTES_PER_SLOT;
    if (needed > this.bytes.length) {
      const larger = new Uint8Array(Math.ceil(needed * 1.5));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    const { bytes } = this;
    let at = start;
    for (let slot = 0; slot < state.length; slot++) {
      let zigzag = (state[slot] << 1) ^ (state[slot] >> 31);
      for (; zigzag & ~0x7f; zigzag >>>= 7) bytes[at++] = zigzag | 0x80;
      bytes[at++] = zigzag;
    }
    return at;
  }

  private matches(index: number, start: number, end: number): boolean {
    const { bytes } = this;
    let other = this.starts.items[index];
    for (let at = start; at < end; at++) if (bytes[at] !== bytes[other++]) return false;
    return true;
  }

  private growTable(): void {
    const table = new Int32Array(this.table.length * 2);
    const mask = table.length - 1;
    for (let index = 0; index < this.size; index++) {
      let cell = this.hashes.items[index] & mask;
      while (table[cell] !== 0) cell = (cell + 1) & mask;
      table[cell] = index + 1;
    }
    this.table = table;
  }
}

function hashOf(state: State): number {
  let hash = 0;
  for (let slot = 0; slot < state.length; slot++) {
    hash = Math.imul(hash ^ state[slot], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}
