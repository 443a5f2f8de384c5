// Finds the 50/50s that could still form: two sets of cells that could hold mines in each other's
// place, unseen, if the covered cells that would tell turn out to be mines.
import type { Topology } from '../rules/grid.ts';
import type { BoardCount } from './board-count.ts';
import { unevenLinks } from './fifty-fifty.ts';
import { UNKNOWN } from './known-cells.ts';

/** A chain has at most this many pairs. */
const LONGEST_CHAIN = 5;
/** A chain is grown only while its covered witnesses are at least this likely to be all mines. */
const WORTH_GROWING = 0.02;
const MOST_OPEN_WITNESSES = 4;
/** A swap whose witnesses are less likely than this to be all mines is left out. */
const RARE = 0.004;
/** A swap's first cell is at most this many steps from its witnesses. */
const REACH = 2;
/** Chains tried in one position. */
const BUDGET = 2000;

export interface Swap {
  one: number[];
  other: number[];
  /** The cells whose clue the swap would change. */
  witnesses: number[];
}

function swapOf({ countedBy }: Topology, one: number[], other: number[]): Swap {
  return { one, other, witnesses: unevenLinks(countedBy, one, other) };
}

const shapes = new WeakMap<Topology, Map<number, Swap[]>>();

/** The cell with each later neighbour, and the diagonals of the square of four that it starts. */
function shapesAt({ known }: BoardCount, cell: number): Swap[] {
  const { topology, position } = known;
  const { width, height } = position;
  const byCell = shapes.get(topology) ?? new Map<number, Swap[]>();
  let found = byCell.get(cell);
  if (found) return found;
  const later = topology.counts[cell].filter((other) => other > cell);
  found = later.map((other) => swapOf(topology, [cell], [other]));
  if ((cell + 1) % width > 0 && cell + width < width * height) {
    found.push(swapOf(topology, [cell, cell + width + 1], [cell + 1, cell + width]));
  }
  shapes.set(topology, byCell.set(cell, found));
  return found;
}

class SwapSearch {
  readonly found: Swap[] = [];
  /** By their cells, since a chain can be reached in several ways. */
  private readonly chains = new Set<string>();
  private budget = BUDGET;

  constructor(private readonly count: BoardCount) {}

  /** Keeps a swap that no open clue would notice, or tries to hide it from one that would. */
  visit(swap: Swap): void {
    const { known, risks } = this.count;
    const { one, other, witnesses } = swap;
    let allMined = 1;
    let open = 0;
    for (const cell of witnesses) {
      if (risks[cell] === 0) open++;
      else allMined *= risks[cell];
      if (allMined < RARE) return;
    }
    if (other.some((cell) => known.states[cell] !== UNKNOWN)) return;
    if (one.some((cell) => known.states[cell] !== UNKNOWN)) return;
    if (open === 0) this.keep(swap);
    else if (open <= MOST_OPEN_WITNESSES && allMined >= WORTH_GROWING) this.grow(swap);
  }

  private keep(swap: Swap): void {
    if (swap.one.length > 1) {
      const key = [...swap.one, ...swap.other].sort().join();
      if (this.chains.has(key)) return;
      this.chains.add(key);
    }
    this.found.push(swap);
  }

  /** Adds each pair of adjacent cells that evens out one open witness. */
  private grow(swap: Swap): void {
    const { one, other } = swap;
    if (one.length === LONGEST_CHAIN || this.budget < 0) return;
    const { topology, position } = this.count.known;
    const { clue, cells } = this.tightestWitness(swap);
    const counted = topology.counts[clue];
    const seen = (side: number[]): number => side.filter((cell) => counted.includes(cell)).length;
    const seesMoreOfOne = seen(one) > seen(other);
    for (const inside of cells) {
      for (const step of [-position.width, -1, 1, position.width]) {
        const beyond = inside + step;
        if (!this.canJoin(swap, beyond) || counted.includes(beyond)) continue;
        const [toOne, toOther] = seesMoreOfOne ? [beyond, inside] : [inside, beyond];
        this.budget--;
        this.visit(swapOf(topology, [...one, toOne], [...other, toOther]));
      }
    }
  }

  /** The open witness that counts the fewest cells that could join the chain, and those cells. */
  private tightestWitness(swap: Swap): { clue: number; cells: number[] } {
    const { known, risks } = this.count;
    return swap.witnesses
      .filter((clue) => risks[clue] === 0)
      .map((clue) => ({
        clue,
        cells: known.topology.counts[clue].filter((cell) => this.canJoin(swap, cell)),
      }))
      .reduce((best, next) => (next.cells.length < best.cells.length ? next : best));
  }

  /** A chain grows from its first cell only. */
  private canJoin({ one, other }: Swap, cell: number): boolean {
    const isUnknown = cell > one[0] && this.count.known.states[cell] === UNKNOWN;
    return isUnknown && !one.includes(cell) && !other.includes(cell);
  }
}

/** Those that bear on `cells`, and some more. */
export function likelySwaps(count: BoardCount, cells: number[]): Swap[] {
  const { states, topology } = count.known;
  const near = new Set(cells);
  for (let step = 0; step < REACH; step++) {
    for (const cell of [...near]) {
      for (const other of topology.counts[cell]) {
        if (states[other] === UNKNOWN) near.add(other);
      }
    }
  }
  const search = new SwapSearch(count);
  for (const cell of near) {
    for (const swap of shapesAt(count, cell)) search.visit(swap);
  }
  return search.found;
}
