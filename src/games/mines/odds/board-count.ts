import { solve } from '../solver/solve.ts';
import { fitToClues } from './estimate.ts';
import { conflictingClue, impossibleTotal } from './impossible.ts';
import { type KnownCells, MINE, UNKNOWN } from './known-cells.ts';
import { type Weights, weighByMineTotal } from './mine-total.ts';
import { countRegion, groupRisks, type RegionCount } from './region-count.ts';
import { type Region, regionsOf } from './regions.ts';

/** In diagram edges. */
const COUNTING_BUDGET = 200_000;
/** Terms that elimination may look at for each step of the counting budget. */
const TERMS_PER_STEP = 2;

/** Every layout of a position, counted. */
export interface BoardCount extends Weights {
  known: KnownCells;
  regionCounts: RegionCount[];
  /** Regions that were too tangled to count. Their cells are weighed as if no clue counted them. */
  uncounted: Region[];
  /** Unknown cells in no tally. */
  outside: number;
  /** By cell. */
  risks: number[];
}

export function cellsIn({ groups }: Region): number {
  let cells = 0;
  for (const group of groups) cells += group.cells.length;
  return cells;
}

function countRegions(
  known: KnownCells,
  steps: number,
): Pick<BoardCount, 'regionCounts' | 'uncounted'> {
  const budget = { steps };
  const regionCounts: RegionCount[] = [];
  const uncounted: Region[] = [];
  const regions = regionsOf(known.constraints());
  // Small regions first, so that one tangle does not starve them.
  for (const region of regions.sort((one, other) => one.groups.length - other.groups.length)) {
    const regionCount = countRegion(region, budget);
    if (regionCount === 'over budget') uncounted.push(region);
    else if ('conflict' in regionCount)
      throw conflictingClue(known.position, regionCount.conflict.clue);
    else regionCounts.push(regionCount);
  }
  return { regionCounts, uncounted };
}

function cellRisks(
  { states }: KnownCells,
  regionCounts: RegionCount[],
  weights: Weights,
): number[] {
  const risks: number[] = [];
  for (const state of states) {
    risks.push(state === UNKNOWN ? weights.outsideRisk : Number(state === MINE));
  }
  for (const [index, regionCount] of regionCounts.entries()) {
    const byGroup = groupRisks(regionCount, weights.chances[index]);
    for (let group = 0; group < byGroup.length; group++) {
      for (const cell of regionCount.region.groups[group].cells) risks[cell] = byGroup[group];
    }
  }
  return risks;
}

/**
 * Leaving a region uncounted only admits more layouts, so a risk of 0 or 1 is still a proof.
 * Throws `InputError` if no layout fits.
 */
export function countBoard(known: KnownCells, budget = COUNTING_BUDGET): BoardCount {
  let { regionCounts, uncounted } = countRegions(known, budget);
  if (uncounted.length > 0) {
    // Elimination is slower than most counts, but what it settles can cut a tangle into pieces.
    const before = known.unknownCells;
    known.learn(solve(known.position, budget * TERMS_PER_STEP).mined);
    if (known.unknownCells < before) ({ regionCounts, uncounted } = countRegions(known, budget));
  }
  let outside = known.unknownCells;
  for (const { region } of regionCounts) outside -= cellsIn(region);
  const weights = weighByMineTotal(regionCounts, outside, known.minesLeft);
  if (!weights) throw impossibleTotal(known.position);
  const risks = cellRisks(known, regionCounts, weights);
  for (const { constraints } of uncounted) fitToClues(constraints, risks);
  const { logLayouts, chances, outsideRisk } = weights;
  return { known, regionCounts, uncounted, outside, risks, logLayouts, chances, outsideRisk };
}
