import { type BoardCount, cellsIn } from './board-count.ts';
import type { Budget } from './budget.ts';
import type { Constraint } from './known-cells.ts';
import { type Weights, weighByMineTotal } from './mine-total.ts';
import { countRegion, type RegionCount, SUMS_PER_STEP } from './region-count.ts';
import { type Region, regionsOf } from './regions.ts';

/** The position as it would be if a supposition held. */
export interface Outcome {
  /** That it holds. */
  chance: number;
  regionCounts: RegionCount[];
  weights: Weights;
  outside: number;
}

/** By cell, the tally that covers it. */
export function regionsByCell({ regionCounts, risks }: BoardCount): (RegionCount | undefined)[] {
  const byCell = new Array(risks.length).fill(undefined);
  for (const regionCount of regionCounts) {
    for (const { cells } of regionCount.region.groups) {
      for (const cell of cells) byCell[cell] = regionCount;
    }
  }
  return byCell;
}

export function assumption(cells: number[], mines: number): Constraint {
  return { clue: -1, cells, mines };
}

/** Weighing grows with the square of the doubt about how many mines the regions hold. */
function weighingSteps(regionCounts: RegionCount[]): number {
  let groups = 0;
  let spread = 0;
  for (const { region, end } of regionCounts) {
    groups += region.groups.length;
    spread += end.most - end.fewest;
  }
  return groups + Math.floor((spread * spread) / SUMS_PER_STEP);
}

/** A census with more constraints. Only the regions that they touch are counted again. */
export class ConditionalCount {
  private readonly untouched: RegionCount[];
  private readonly regions: Region[];
  private readonly outside: number;

  constructor(
    private readonly boardCount: BoardCount,
    regionAt: (RegionCount | undefined)[],
    extra: Constraint[],
  ) {
    const touched: RegionCount[] = [];
    const constraints = extra.filter(({ cells }) => cells.length > 0);
    let { outside } = boardCount;
    for (const { cells } of extra) {
      for (const cell of cells) {
        const regionCount = regionAt[cell];
        if (!regionCount || touched.includes(regionCount)) continue;
        touched.push(regionCount);
        constraints.push(...regionCount.region.constraints);
        outside += cellsIn(regionCount.region);
      }
    }
    this.untouched = boardCount.regionCounts.filter(
      (regionCount) => !touched.includes(regionCount),
    );
    this.regions = regionsOf(constraints);
    for (const region of this.regions) outside -= cellsIn(region);
    this.outside = outside;
  }

  /**
   * Gives nothing if it cannot hold or the budget runs out. The extra constraints' `mines` may be
   * changed between calls.
   */
  outcome(budget: Budget): Outcome | undefined {
    const { boardCount, outside } = this;
    const regionCounts = this.untouched.slice();
    for (const region of this.regions) {
      const regionCount = countRegion(region, budget);
      if (regionCount === 'over budget' || 'conflict' in regionCount) return undefined;
      regionCounts.push(regionCount);
    }
    budget.steps -= weighingSteps(regionCounts);
    const weights = weighByMineTotal(regionCounts, outside, boardCount.known.minesLeft);
    if (!weights) return undefined;
    const chance = Math.exp(weights.logLayouts - boardCount.logLayouts);
    return { chance, regionCounts, weights, outside };
  }
}
