// An expert board that plays its own forced moves, so that long runs spend their time on guesses.
import { solver } from './solver.js';

const EXPERT = { width: 30, height: 16, mines: 99, offsets: solver.offsetsOf('ooo/oxo/ooo') };
export const CELLS = solver.allCells(EXPERT);
const AROUND = CELLS.map((cell) => solver.neighbours(EXPERT, cell));
const NULLS = CELLS.map(() => null);
const SIZES = Uint8Array.from(AROUND, (cells) => cells.length);
/** By clue, the other clues that count two or more of its cells, and which. */
const OVERLAPS = CELLS.map((clue) =>
  CELLS.map((other) => ({
    other,
    shared: AROUND[clue].filter((cell) => AROUND[other].includes(cell)),
  })).filter(({ other, shared }) => other !== clue && shared.length > 1),
);

function positionOf(clues, marks) {
  const { width, height, mines, offsets } = EXPERT;
  return { width, height, mines, offsets, clues, marks };
}

export function positionFrom(picture) {
  const clues = [...picture].map((mark) => ('*#'.includes(mark) ? null : Number(mark)));
  return positionOf(
    clues,
    [...picture].map((mark) => (mark === '*' ? 'exploded' : null)),
  );
}

export class Field {
  /** By cell, 1 for a mine. */
  layout;
  clues = NULLS.slice();
  /** Proved mines are passed to the solver as exploded, which spares it finding them again. */
  marks = NULLS.slice();
  toGo = CELLS.length - EXPERT.mines;
  /** By cell: whether it is still in doubt, how many neighbours are, and how many are proved mines. */
  unknown = new Uint8Array(CELLS.length).fill(1);
  unknownAround = SIZES.slice();
  minesAround = new Uint8Array(CELLS.length);
  /** Clues to read again, alone and in pairs. */
  singles = [];
  pairs = [];

  constructor(layout) {
    this.layout = layout;
  }

  /** A character a cell: its clue, `*` for a proved mine, or `#`. */
  get picture() {
    return this.clues.map((clue, cell) => clue ?? (this.marks[cell] ? '*' : '#')).join('');
  }

  copy() {
    const copy = new Field(this.layout);
    for (const key of ['clues', 'marks', 'unknown', 'unknownAround', 'minesAround']) {
      copy[key] = this[key].slice();
    }
    copy.toGo = this.toGo;
    return copy;
  }

  /** Opens a safe cell and all that follows. Gives the count of the position where that ends, unless it is won. */
  advance(first) {
    this.settle(first, 0);
    while (true) {
      this.deduce();
      if (this.toGo === 0) return undefined;
      const count = solver.countBoard(new solver.KnownCells(positionOf(this.clues, this.marks)));
      let isStuck = true;
      for (let cell = 0; cell < CELLS.length; cell++) {
        const risk = count.risks[cell];
        if (!this.unknown[cell] || (risk > 0 && risk < 1)) continue;
        this.settle(cell, risk);
        isStuck = false;
      }
      if (isStuck) return count;
    }
  }

  clueAt(cell) {
    let clue = 0;
    for (const other of AROUND[cell]) clue += this.layout[other];
    return clue;
  }

  settle(cell, mined) {
    if (!this.unknown[cell]) return;
    if (this.layout[cell] !== mined) throw new Error(`A false proof at cell ${cell}.`);
    this.unknown[cell] = 0;
    for (const other of AROUND[cell]) {
      this.minesAround[other] += mined;
      if (--this.unknownAround[other] > 0 && this.clues[other] !== null) this.singles.push(other);
    }
    if (mined) {
      this.marks[cell] = 'exploded';
      return;
    }
    this.clues[cell] = this.clueAt(cell);
    this.toGo--;
    this.singles.push(cell);
  }

  deduce() {
    while (this.singles.length + this.pairs.length > 0) {
      if (this.singles.length > 0) this.readAlone(this.singles.pop());
      else this.readInPairs(this.pairs.pop());
    }
  }

  missing(clue) {
    return this.clues[clue] - this.minesAround[clue];
  }

  readAlone(clue) {
    if (this.unknownAround[clue] === 0) return;
    const missing = this.missing(clue);
    if (missing > 0 && missing < this.unknownAround[clue]) this.pairs.push(clue);
    else for (const cell of AROUND[clue]) this.settle(cell, Math.sign(missing));
  }

  readInPairs(clue) {
    if (this.unknownAround[clue] === 0) return;
    for (const { other, shared } of OVERLAPS[clue]) {
      if (this.clues[other] === null || this.unknownAround[other] === 0) continue;
      let common = 0;
      for (const cell of shared) common += this.unknown[cell];
      if (common < 2) continue;
      this.subtract(clue, other, shared, common);
      this.subtract(other, clue, shared, common);
    }
  }

  /** If one clue needs all its own cells to exceed the other, the other's own cells are safe. */
  subtract(high, low, shared, common) {
    const own = this.unknownAround[high] - common;
    if (this.missing(high) - this.missing(low) !== own) return;
    if (own === 0 && this.unknownAround[low] === common) return;
    for (const cell of AROUND[high]) if (!shared.includes(cell)) this.settle(cell, 1);
    for (const cell of AROUND[low]) if (!shared.includes(cell)) this.settle(cell, 0);
  }
}

/** The first cells of `order` are the mines. */
export function layoutOf(order) {
  const layout = new Uint8Array(CELLS.length);
  for (const cell of order.slice(0, EXPERT.mines)) layout[cell] = 1;
  return layout;
}

/** Every cell but the top left corner, which is opened first. */
export function shuffledCells(random) {
  return random.shuffled(CELLS.slice(1));
}

/** Positions with up to this many open cells recur in many games. */
const OPENING_CELLS = 12;

/** Remembers what `analyse(count)` gives for the positions of the opening. */
export function withOpeningsKept(analyse) {
  const kept = new Map();
  return (field, count) => {
    if (CELLS.length - EXPERT.mines - field.toGo > OPENING_CELLS) return analyse(count);
    let key = '';
    for (const cell of CELLS)
      if (field.clues[cell] !== null) key += `${cell}:${field.clues[cell]} `;
    if (!kept.has(key)) kept.set(key, analyse(count));
    return kept.get(key);
  };
}
