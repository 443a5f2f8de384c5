import type { BoardCount } from './board-count.ts';
import { fiftyFiftyBonuses } from './forming.ts';
import { UNKNOWN } from './known-cells.ts';
import type { RegionCount } from './region-count.ts';

/** A cell must be at least this safe, as a share of the safest, to be a candidate. */
const NEAR_SAFEST = 0.8;
/** Cells that no clue counts are many and equally safe, so only the most promising are tried. */
const MOST_OUTSIDE = 24;
/** A number next to counted cells combines with their clues, and so tells more. */
const BESIDE_CLUES = 1.5;

export interface Candidate {
  cell: number;
  /** The factor on its safety for the 50/50s that it could be part of. */
  bonus: number;
}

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
export function candidatesOf(
  count: BoardCount,
  regionAt: (RegionCount | undefined)[],
): Candidate[] {
  const { known, risks, outsideRisk } = count;
  const counted: number[] = [];
  const outside: number[] = [];
  let safest = 0;
  for (let cell = 0; cell < risks.length; cell++) {
    if (known.states[cell] !== UNKNOWN || risks[cell] === 1) continue;
    if (!regionAt[cell]) outside.push(cell);
    else if (settlingChance(count, cell) < 1) counted.push(cell);
  }
  for (const cell of counted) safest = Math.max(safest, 1 - risks[cell]);
  const isOutsideNear = 1 - outsideRisk >= safest * NEAR_SAFEST;
  const cells = counted.concat(isOutsideNear ? outsideCandidates(count, outside, regionAt) : []);
  const bonuses = fiftyFiftyBonuses(count, regionAt, cells);
  const safety = (cell: number): number => (1 - risks[cell]) * bonuses[cell];
  return cells
    .sort((one, other) => safety(other) - safety(one))
    .filter((cell) => safety(cell) >= safety(cells[0]) * NEAR_SAFEST)
    .map((cell) => ({ cell, bonus: bonuses[cell] }));
}
