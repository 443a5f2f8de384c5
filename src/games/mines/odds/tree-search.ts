// Finds the best play over a list of layouts, by trying orders of clicks to the end of the game.
// It knows no board, only what each cell would show in each layout.
import { Random } from '../../../engine/random.ts';
import { type Column, canTellApart, familiesOf, MINED } from './lookalikes.ts';

/** The layouts that are still possible, family by family. */
interface LayoutSet {
  layouts: number[];
  /** No more than one layout of a family can be won. */
  families: number;
}

interface SearchMove {
  column: Column;
  /** The families with a layout in which the cell is safe. */
  families: number;
}

interface SearchResult {
  /** The best cell to open; none if no cell can tell anything. */
  column: Column | undefined;
  /** The layouts that the best play wins. */
  wins: number;
}

/** In cells of layouts looked at. */
const BUDGET = 8_000_000;
/** What looking at a cell costs, besides one step for each layout. */
const STEPS_PER_COLUMN = 8;

/** With more layouts, only the most promising guesses are tried, which loses very little. */
const MOST_FOR_FULL_SEARCH = 500;
const FIRST_GUESSES = 8;
const LATER_GUESSES = 2;

const random = new Random('layout keys');
/** A set of layouts is known by the sum of their keys. A clash could only mis-rate a guess. */
const keys: number[] = [];

function keyOf(layouts: number[]): number {
  let key = 0;
  for (const layout of layouts) key += keys[layout];
  return key;
}

/** Quicker than sorting, for lists as short as these. */
function insertBestFirst(moves: SearchMove[], move: SearchMove): void {
  let at = moves.length;
  for (; at > 0 && moves[at - 1].families < move.families; at--) {
    moves[at] = moves[at - 1];
  }
  moves[at] = move;
}

/** Where a method takes `beat`, a result above it is exact, and any other is an upper bound. */
class TreeSearch {
  budget = BUDGET;
  private readonly exact = new Map<number, number>();
  private readonly atMost = new Map<number, number>();

  constructor(private readonly familyOf: Int32Array) {}

  best(layouts: number[], columns: Column[], beat: number): SearchResult {
    const risky: Column[] = [];
    for (let at = 0; at < columns.length; at++) {
      const column = columns[at];
      const kind = this.kindOf(layouts, column);
      if (kind === 'risky') risky.push(column);
      if (kind !== 'free') continue;
      // A safe cell costs nothing, so there is no choice to make.
      const rest = columns.slice(at + 1).concat(risky);
      return { column, wins: this.winsAfter(column, layouts, rest, beat) };
    }
    const moves: SearchMove[] = [];
    for (const column of risky) {
      const families = this.survivingFamilies(layouts, column);
      if (families > 0) insertBestFirst(moves, { column, families });
    }
    return this.bestGuess(layouts, moves, beat);
  }

  private kindOf(layouts: number[], column: Column): 'risky' | 'free' | 'known' {
    const first = column[layouts[0]];
    let differences = 0;
    let at = 0;
    for (; at < layouts.length && column[layouts[at]] !== MINED; at++) {
      differences |= column[layouts[at]] ^ first;
    }
    this.budget -= at + STEPS_PER_COLUMN;
    if (at < layouts.length) return 'risky';
    return differences === 0 ? 'known' : 'free';
  }

  private bestGuess(layouts: number[], moves: SearchMove[], beat: number): SearchResult {
    const columns = moves.map(({ column }) => column);
    // With nothing to learn, a player can only bet on one layout.
    const result: SearchResult = { column: undefined, wins: 1 };
    for (const { column, families } of moves.slice(0, this.width(layouts))) {
      const bar = Math.max(beat, result.wins);
      if (families <= bar || this.budget < 0) {
        result.wins = Math.max(result.wins, families);
        break;
      }
      const wins = this.winsAfter(column, layouts, columns, bar);
      if (wins <= result.wins) continue;
      result.wins = wins;
      result.column = column;
    }
    return result;
  }

  private width(layouts: number[]): number {
    const all = this.familyOf.length;
    if (all <= MOST_FOR_FULL_SEARCH) return Number.POSITIVE_INFINITY;
    return layouts.length === all ? FIRST_GUESSES : LATER_GUESSES;
  }

  /** Gives 0 for a cell that can show only one clue. */
  private survivingFamilies(layouts: number[], column: Column): number {
    this.budget -= layouts.length + STEPS_PER_COLUMN;
    const { familyOf } = this;
    let families = 0;
    let last = -1;
    let allBits = -1;
    let anyBits = 0;
    for (let at = 0; at < layouts.length; at++) {
      const layout = layouts[at];
      const shown = column[layout];
      if (shown === MINED) continue;
      allBits &= shown;
      anyBits |= shown;
      families += Number(familyOf[layout] !== last);
      last = familyOf[layout];
    }
    return allBits === anyBits ? 0 : families;
  }

  /** The layouts in which the cell is safe, by the clue that it shows. */
  private split(layouts: number[], column: Column): LayoutSet[] {
    const parts: LayoutSet[] = [];
    let last = -1;
    for (const layout of layouts) {
      const shown = column[layout];
      if (shown === MINED) continue;
      let at = 0;
      while (at < parts.length && column[parts[at].layouts[0]] !== shown) at++;
      if (at === parts.length) parts.push({ layouts: [layout], families: 0 });
      else parts[at].layouts.push(layout);
      if (this.familyOf[layout] !== last) parts[at].families++;
      last = this.familyOf[layout];
    }
    return parts;
  }

  private winsAfter(column: Column, layouts: number[], columns: Column[], beat: number): number {
    const parts = this.split(layouts, column);
    let wins = 0;
    for (const { families } of parts) wins += families;
    for (const part of parts) {
      if (wins <= beat) break;
      wins -= part.families;
      wins += this.wins(part, columns, beat - wins);
    }
    return wins;
  }

  private wins({ layouts, families }: LayoutSet, columns: Column[], beat: number): number {
    if (families === 1) return 1;
    if (layouts.length === 2) return canTellApart(layouts[0], layouts[1], columns) ? 2 : 1;
    const key = keyOf(layouts);
    const exact = this.exact.get(key);
    if (exact !== undefined) return exact;
    const atMost = this.atMost.get(key) ?? families;
    if (atMost <= beat) return atMost;
    const { wins } = this.best(layouts, columns, beat);
    (wins > beat ? this.exact : this.atMost).set(key, wins);
    return wins;
  }
}

/** The best play over `count` equally likely layouts. Gives nothing if the budget runs out. */
export function searchTree(count: number, columns: Column[]): SearchResult | undefined {
  while (keys.length < count) keys.push(random.below(2 ** 38));
  const familyOf = familiesOf(count, columns);
  const layouts = [...familyOf.keys()].sort((one, other) => familyOf[one] - familyOf[other]);
  const search = new TreeSearch(familyOf);
  const result = search.best(layouts, columns, 0);
  return search.budget < 0 ? undefined : result;
}
