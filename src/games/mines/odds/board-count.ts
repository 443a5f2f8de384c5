import { solve } from '../solver/solve.ts';
import { fitToClues } from './estimate.ts';
import { conflictingClue, impossibleTotal } from './impossible.ts';
import { type Knowledge, MINE, UNKNOWN } from './known-cells.ts';
import { type Weighing, weigh } from './mine-total.ts';
import { groupRisks, type Tally, tallyOf } from './region-count.ts';
import { type Region, regionsOf } from './regions.ts';

/** In diagram edges. */
const COUNTING_BUDGET = 200_000;
/** Terms that elimination may look at for each step of the counting budget. */
const TERMS_PER_STEP = 2;

/** Every layout of a position, counted. */
export interface Census extends Weighing {
  knowledge: Knowledge;
  tallies: Tally[];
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

function countRegions(knowledge: Knowledge, steps: number): Pick<Census, 'tallies' | 'uncounted'> {
  const budget = { steps };
  const tallies: Tally[] = [];
  const uncounted: Region[] = [];
  const regions = regionsOf(knowledge.constraints());
  // Small regions first, so that one tangle does not starve them.
  for (const region of regions.sort((one, other) => one.groups.length - other.groups.length)) {
    const tally = tallyOf(region, budget);
    if (tally === 'over budget') uncounted.push(region);
    else if ('conflict' in tally) throw conflictingClue(knowledge.position, tally.conflict.clue);
    else tallies.push(tally);
  }
  return { tallies, uncounted };
}

function cellRisks({ states }: Knowledge, tallies: Tally[], weighing: Weighing): number[] {
  const risks: number[] = [];
  for (const state of states) {
    risks.push(state === UNKNOWN ? weighing.outsideRisk : Number(state === MINE));
  }
  for (const [index, tally] of tallies.entries()) {
    const byGroup = groupRisks(tally, weighing.chances[index]);
    for (let group = 0; group < byGroup.length; group++) {
      for (const cell of tally.region.groups[group].cells) risks[cell] = byGroup[group];
    }
  }
  return risks;
}

/**
 * Leaving a region uncounted only admits more layouts, so a risk of 0 or 1 is still a proof.
 * Throws `InputError` if no layout fits.
 */
export function takeCensus(knowledge: Knowledge, budget = COUNTING_BUDGET): Census {
  let { tallies, uncounted } = countRegions(knowledge, budget);
  if (uncounted.length > 0) {
    // Elimination is slower than most counts, but what it settles can cut a tangle into pieces.
    const before = knowledge.unknownCells;
    knowledge.learn(solve(knowledge.position, budget * TERMS_PER_STEP).mined);
    if (knowledge.unknownCells < before) ({ tallies, uncounted } = countRegions(knowledge, budget));
  }
  let outside = knowledge.unknownCells;
  for (const { region } of tallies) outside -= cellsIn(region);
  const weighing = weigh(tallies, outside, knowledge.minesLeft);
  if (!weighing) throw impossibleTotal(knowledge.position);
  const risks = cellRisks(knowledge, tallies, weighing);
  for (const { constraints } of uncounted) fitToClues(constraints, risks);
  const { logLayouts, chances, outsideRisk } = weighing;
  return { knowledge, tallies, uncounted, outside, risks, logLayouts, chances, outsideRisk };
}
