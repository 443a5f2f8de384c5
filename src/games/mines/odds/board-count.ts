// Counts every layout that fits a position, which gives each cell's risk.
// A region that is too large to count gets estimates.

import { solve } from '../solver/solve.ts';
import { estimate } from './estimate.ts';
import { conflictingClue, impossibleTotal } from './impossible.ts';
import { type KnownCells, MINE, UNKNOWN } from './known-cells.ts';
import { type Weights, weighByMineTotal } from './mine-total.ts';
import { countRegion, groupRisks, type RegionCount } from './region-count.ts';
import { type Region, regionsOf } from './regions.ts';

/** In diagram edges. */
const COUNTING_BUDGET = 200_000;
/** Terms that elimination may look at for each step of the counting budget. */
const TERMS_PER_STEP = 2;

export interface BoardCount extends Weights {
  known: KnownCells;
  regionCounts: RegionCount[];
  /** Regions that were too large to count. `Weights` treats their cells as outside. */
  uncounted: Region[];
  /** Unknown cells in no counted region. */
  outside: number;
  /** By cell. */
  risks: number[];
}

export function cellsIn({ groups }: Region): number {
  let cells = 0;
  for (const group of groups) cells += group.cells.length;
  return cells;
}

function countRegions(known: KnownCells, steps: number): [RegionCount[], Region[]] {
  const budget = { steps };
  const regionCounts: RegionCount[] = [];
  const uncounted: Region[] = [];
  const regions = regionsOf(known.constraints());
  // Small regions first, so that a large one does not use up their budget.
  for (const region of regions.sort((one, other) => one.groups.length - other.groups.length)) {
    const counted = countRegion(region, budget);
    if (counted === 'over budget') uncounted.push(region);
    else if ('conflict' in counted) throw conflictingClue(known.position, counted.conflict.clue);
    else regionCounts.push(counted);
  }
  return [regionCounts, uncounted];
}

export function cellRisks(
  known: KnownCells,
  regionCounts: RegionCount[],
  weights: Weights,
): number[] {
  const { states } = known;
  const risks: number[] = new Array(states.length).fill(weights.outsideRisk);
  for (let cell = 0; cell < states.length; cell++) {
    if (states[cell] !== UNKNOWN) risks[cell] = states[cell] === MINE ? 1 : 0;
  }
  for (const [index, counted] of regionCounts.entries()) {
    const byGroup = groupRisks(counted, weights.chances[index]);
    for (let group = 0; group < byGroup.length; group++) {
      for (const cell of counted.region.groups[group].cells) risks[cell] = byGroup[group];
    }
  }
  return risks;
}

function estimatedRisks(
  known: KnownCells,
  regionCounts: RegionCount[],
  uncounted: Region[],
  weights: Weights,
): number[] {
  const { states, minesLeft: mines } = known;
  const counted = new Set(
    regionCounts.flatMap(({ region }) => region.groups.flatMap((group) => group.cells)),
  );
  const cells = [...states.keys()].filter((cell) => states[cell] === UNKNOWN && !counted.has(cell));
  const constraints = uncounted.flatMap((region) => region.constraints);
  const partial = { constraints, cells, regionCounts, chances: weights.chances, mines };
  const { chances, riskAt } = estimate(partial, states.length);
  const risks = cellRisks(known, regionCounts, { ...weights, chances });
  for (const cell of cells) risks[cell] = riskAt(cell);
  return risks;
}

/**
 * Leaving a region uncounted only admits more layouts, so a risk of 0 or 1 is still a proof.
 * Throws `InputError` if no layout fits.
 */
export function countBoard(known: KnownCells, budget = COUNTING_BUDGET): BoardCount {
  let [regionCounts, uncounted] = countRegions(known, budget);
  if (uncounted.length > 0) {
    // Elimination is slower than most counts, but what it settles can split a large region.
    const before = known.unknownCells;
    known.learn(solve(known.position, budget * TERMS_PER_STEP).mined);
    if (known.unknownCells < before) [regionCounts, uncounted] = countRegions(known, budget);
  }
  let outside = known.unknownCells;
  for (const { region } of regionCounts) outside -= cellsIn(region);
  const weights = weighByMineTotal(regionCounts, outside, known.minesLeft);
  if (!weights) throw impossibleTotal(known.position);
  const risks =
    uncounted.length === 0
      ? cellRisks(known, regionCounts, weights)
      : estimatedRisks(known, regionCounts, uncounted, weights);
  const { logLayouts, chances, outsideRisk } = weights;
  return { known, regionCounts, uncounted, outside, risks, logLayouts, chances, outsideRisk };
}
