// Two layouts look alike if every cell that is safe in both shows the same clue in both.
// No strategy wins more than one of them, which gives the endgame search a tight bound.

/** What opening one cell shows in each layout: `MINED`, or a number from 1 that stands for a clue. */
export type Column = Uint8Array;
export const MINED = 0;

export function canTellApart(one: number, other: number, columns: Column[]): boolean {
  for (const column of columns) {
    if (column[one] !== column[other] && column[one] !== MINED && column[other] !== MINED) {
      return true;
    }
  }
  return false;
}

/** A set of layouts. */
class Bits {
  readonly words: Int32Array;
  /** A bit for each word that has ever held one. Most are empty, and can be skipped. */
  readonly used: Int32Array;

  constructor(size: number) {
    this.words = new Int32Array((size >> 5) + 1);
    this.used = new Int32Array((size >> 10) + 1);
  }

  add(layout: number): void {
    this.words[layout >> 5] |= 1 << layout;
    this.used[layout >> 10] |= 1 << (layout >> 5);
  }

  addAll({ words, used }: Bits): void {
    for (let at = 0; at < words.length; at++) this.words[at] |= words[at];
    for (let at = 0; at < used.length; at++) this.used[at] |= used[at];
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** By clue, the layouts in which the cell shows that clue or is mined. */
function agreeingLayouts(column: Column): Bits[] {
  const sets = [new Bits(column.length)];
  for (let layout = 0; layout < column.length; layout++) {
    while (sets.length <= column[layout]) sets.push(new Bits(column.length));
    sets[column[layout]].add(layout);
  }
  for (const set of sets) set.addAll(sets[MINED]);
  return sets;
}

function addCommonInWord(sets: Bits[], word: number, found: number[]): void {
  let bits = -1;
  for (let at = 0; at < sets.length && bits !== 0; at++) bits &= sets[at].words[word];
  for (; bits !== 0; bits &= bits - 1) found.push(32 * word + lowestBit(bits));
}

/** The layouts that look like `first`. It may leave out those before it. */
function lookalikesOf(first: number, columns: Column[], agreeing: Bits[][]): number[] {
  const sets: Bits[] = [];
  for (let at = 0; at < columns.length; at++) {
    if (columns[at][first] !== MINED) sets.push(agreeing[at][columns[at][first]]);
  }
  const found: number[] = [];
  const blocks = sets[0]?.used.length ?? 0;
  for (let block = first >> 10; block < blocks; block++) {
    let used = block === first >> 10 ? -1 << (first >> 5) : -1;
    for (let at = 0; at < sets.length && used !== 0; at++) used &= sets[at].used[block];
    for (; used !== 0; used &= used - 1) addCommonInWord(sets, 32 * block + lowestBit(used), found);
  }
  return found;
}

/** Sorts `count` layouts into families, in each of which all look alike. Gives each one's family. */
export function familiesOf(count: number, columns: Column[]): Int32Array {
  const agreeing = columns.map(agreeingLayouts);
  const familyOf = new Int32Array(count).fill(-1);
  for (let first = 0; first < count; first++) {
    if (familyOf[first] >= 0) continue;
    familyOf[first] = first;
    const others: number[] = [];
    for (const layout of lookalikesOf(first, columns, agreeing)) {
      if (familyOf[layout] >= 0 || others.some((other) => canTellApart(other, layout, columns)))
        continue;
      others.push(layout);
      familyOf[layout] = first;
    }
  }
  return familyOf;
}
