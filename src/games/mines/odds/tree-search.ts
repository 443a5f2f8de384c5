// Finds perfect play over a short list of layouts, by trying every order of clicks.
// It knows no board, only what each cell would show in each layout.
import { Random } from '../../../engine/random.ts';

/** What opening one cell shows in each layout: `MINED`, or a number from 1 that stands for a clue. */
export type Column = Uint8Array;
export const MINED = 0;

interface SearchMove {
  column: Column;
  survivors: number;
}

interface SearchResult {
  /** The best cell to open; none if no cell can tell anything. */
  column: Column | undefined;
  /** The layouts that perfect play wins. */
  wins: number;
}

/** In cells of layouts looked at. */
const BUDGET = 3_000_000;
/** What looking at a cell costs, besides one step for each layout. */
const STEPS_PER_COLUMN = 8;

const random = new Random('layout keys');
/** A set of layouts is known by the sum of their keys. A clash could only mis-rate a guess. */
const keys: number[] = [];

function keyOf(layouts: number[]): number {
  let key = 0;
  for (const layout of layouts) key += keys[layout];
  return key;
}

/** The layouts in which the cell is safe, by the clue that it shows. */
function split(layouts: number[], column: Column): number[][] {
  const parts: number[][] = [];
  for (const layout of layouts) {
    const shown = column[layout];
    if (shown === MINED) continue;
    let at = 0;
    while (at < parts.length && column[parts[at][0]] !== shown) at++;
    if (at === parts.length) parts.push([layout]);
    else parts[at].push(layout);
  }
  return parts;
}

/** How many layouts the cell is safe in; 0 if it shows the same clue in all of those. */
function survivorsIfInformative(layouts: number[], column: Column): number {
  let survivors = 0;
  let first = MINED;
  let informative = false;
  for (let at = 0; at < layouts.length; at++) {
    const shown = column[layouts[at]];
    if (shown === MINED) continue;
    if (survivors++ === 0) first = shown;
    else if (shown !== first) informative = true;
  }
  return informative ? survivors : 0;
}

/** Quicker than sorting, for lists as short as these. */
function insertSafestFirst(moves: SearchMove[], move: SearchMove): void {
  let at = moves.length;
  for (; at > 0 && moves[at - 1].survivors < move.survivors; at--) {
    moves[at] = moves[at - 1];
  }
  moves[at] = move;
}

function canTellApart(one: number, other: number, columns: Column[]): boolean {
  for (const column of columns) {
    if (column[one] !== column[other] && column[one] !== MINED && column[other] !== MINED) {
      return true;
    }
  }
  return false;
}

class TreeSearch {
  budget = BUDGET;
  private readonly known = new Map<number, number>();

  best(layouts: number[], columns: Column[]): SearchResult {
    const moves: SearchMove[] = [];
    for (const column of columns) {
      this.budget -= layouts.length + STEPS_PER_COLUMN;
      const survivors = survivorsIfInformative(layouts, column);
      // A safe cell costs nothing, so there is no choice to make.
      if (survivors === layouts.length) {
        return { column, wins: this.winsAfter({ column, survivors }, layouts, columns, 0) };
      }
      if (survivors > 0) insertSafestFirst(moves, { column, survivors });
    }
    const informative = moves.map(({ column }) => column);
    // With nothing to learn, a player can only bet on one layout.
    const result: SearchResult = { column: undefined, wins: 1 };
    for (const move of moves) {
      if (move.survivors <= result.wins || this.budget < 0) break;
      const wins = this.winsAfter(move, layouts, informative, result.wins);
      if (wins <= result.wins) continue;
      result.wins = wins;
      result.column = move.column;
    }
    return result;
  }

  /** Stops early, with no more than `beat`, once the option cannot beat that. */
  private winsAfter(move: SearchMove, layouts: number[], columns: Column[], beat: number): number {
    let wins = move.survivors;
    for (const part of split(layouts, move.column)) {
      wins -= part.length - this.wins(part, columns);
      if (wins <= beat) break;
    }
    return wins;
  }

  private wins(layouts: number[], columns: Column[]): number {
    if (layouts.length === 1) return 1;
    if (layouts.length === 2) return canTellApart(layouts[0], layouts[1], columns) ? 2 : 1;
    const key = keyOf(layouts);
    let wins = this.known.get(key);
    if (wins === undefined) {
      wins = this.best(layouts, columns).wins;
      this.known.set(key, wins);
    }
    return wins;
  }
}

/** Perfect play over `count` equally likely layouts. Gives nothing if the budget runs out. */
export function searchTree(count: number, columns: Column[]): SearchResult | undefined {
  while (keys.length < count) keys.push(random.below(2 ** 40));
  const layouts = Array.from({ length: count }, (_, layout) => layout);
  const search = new TreeSearch();
  const result = search.best(layouts, columns);
  return search.budget < 0 ? undefined : result;
}
