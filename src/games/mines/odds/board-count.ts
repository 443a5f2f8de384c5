// Counts every layout that fits a position, which gives each cell's risk.
// A region that is too large to count gets estimates.

import { clamp } from '../../../engine/geometry.ts';
import { solve } from '../solver/solve.ts';
import { conflictingClue, impossibleTotal } from './impossible.ts';
import { type Constraint, type KnownCells, MINE, UNKNOWN } from './known-cells.ts';
import { type Weights, weighByMineTotal } from './mine-total.ts';
import { countRegion, groupRisks, type RegionCount } from './region-count.ts';
import { type Region, regionsOf } from './regions.ts';

/** In diagram edges. */
const COUNTING_BUDGET = 200_000;
/** Terms that elimination may look at for each step of the counting budget. */
const TERMS_PER_STEP = 2;
const ESTIMATE_ROUNDS = 30;
/** An estimate never looks like a proof. */
const MARGIN = 0.001;

export interface BoardCount extends Weights {
  known: KnownCells;
  regionCounts: RegionCount[];
  /** Regions that were too large to count. Their cells are weighed as if no clue counted them. */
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

function cellRisks(known: KnownCells, regionCounts: RegionCount[], weights: Weights): number[] {
  const risks: number[] = [];
  for (const state of known.states) {
    risks.push(state === UNKNOWN ? weights.outsideRisk : Number(state === MINE));
  }
  for (const [index, counted] of regionCounts.entries()) {
    const byGroup = groupRisks(counted, weights.chances[index]);
    for (let group = 0; group < byGroup.length; group++) {
      for (const cell of counted.region.groups[group].cells) risks[cell] = byGroup[group];
    }
  }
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
  const risks = cellRisks(known, regionCounts, weights);
  for (const { constraints } of uncounted) fitToClues(constraints, risks);
  const { logLayouts, chances, outsideRisk } = weights;
  return { known, regionCounts, uncounted, outside, risks, logLayouts, chances, outsideRisk };
}

function unproved(risk: number): number {
  return clamp(risk, MARGIN, 1 - MARGIN);
}

/** Scales the odds of each clue's cells, again and again, until their risks add up to the clue. */
function fitToClues(constraints: Constraint[], risks: number[]): void {
  for (let round = 0; round < ESTIMATE_ROUNDS; round++) {
    for (const { cells, mines } of constraints) {
      let expected = 0;
      for (const cell of cells) expected += unproved(risks[cell]);
      const factor = (mines / expected) * ((cells.length - expected) / (cells.length - mines));
      for (const cell of cells) {
        const risk = unproved(risks[cell]);
        risks[cell] = unproved((risk * factor) / (risk * factor + 1 - risk));
      }
    }
  }
}
