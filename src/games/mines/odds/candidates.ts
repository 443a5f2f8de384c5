import type { BoardCount } from './board-count.ts';
import { UNKNOWN } from './known-cells.ts';
import type { RegionCount } from './region-count.ts';

/** A cell must be at least this safe, as a share of the safest, to be a candidate. */
const NEAR_SAFEST = 0.88;
/** Cells that no clue counts are many and equally safe, so only the most promising are tried. */
const MOST_OUTSIDE = 24;
/** A number next to counted cells combines with their clues, and so tells more. */
const BESIDE_CLUES = 1.5;

/** Roughly, the chance that it settles all its neighbours at once. 1 if they are settled now. */
function settlingChance({ known, risks }: BoardCount, cell: number): number {
  let chance = 1;
  for (const other of known.topology.counts[cell]) {
    if (known.states[other] === UNKNOWN) chance *= Math.max(risks[other], 1 - risks[other]);
  }
  return chance;
}

function outsideCandidates(count: BoardCount, cells: number[], regionAt: unknown[]): number[] {
  const { counts } = count.known.topology;
  const rated: { cell: number; rating: number }[] = [];
  const remoteSizes = new Set<number>();
  for (const cell of cells) {
    const rating = settlingChance(count, cell);
    if (rating === 1) continue;
    if (counts[cell].some((other) => regionAt[other])) {
      rated.push({ cell, rating: rating * BESIDE_CLUES });
    } else if (!remoteSizes.has(rating)) {
      // Far from every clue, cells with equally many neighbours are all alike.
      remoteSizes.add(rating);
      rated.push({ cell, rating });
    }
  }
  rated.sort((one, other) => other.rating - one.rating);
  return rated.slice(0, MOST_OUTSIDE).map(({ cell }) => cell);
}

/** The cells worth looking ahead from, safest first. */
export function candidatesOf(count: BoardCount, regionAt: (RegionCount | undefined)[]): number[] {
  const { known, risks } = count;
  const counted: number[] = [];
  const outside: number[] = [];
  let safest = 0;
  for (let cell = 0; cell < risks.length; cell++) {
    if (known.states[cell] !== UNKNOWN || risks[cell] === 1) continue;
    (regionAt[cell] ? counted : outside).push(cell);
    if (settlingChance(count, cell) < 1) safest = Math.max(safest, 1 - risks[cell]);
  }
  const isNearSafest = (cell: number): boolean => 1 - risks[cell] >= safest * NEAR_SAFEST;
  return counted
    .filter(isNearSafest)
    .concat(outsideCandidates(count, outside.filter(isNearSafest), regionAt))
    .sort((one, other) => risks[one] - risks[other]);
}
