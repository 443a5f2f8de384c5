// Counts a position again under extra constraints, such as "this cell shows a 2".
// Only the regions that they touch are counted again.
import { type BoardCount, cellsIn } from './board-count.ts';
import type { Budget } from './diagram.ts';
import type { Constraint } from './known-cells.ts';
import { type Weights, weighByMineTotal } from './mine-total.ts';
import { countRegion, type RegionCount, SUMS_PER_STEP } from './region-count.ts';
import { type Region, regionsOf } from './regions.ts';

/** The position as it would be if the extra constraints held. */
export interface Outcome {
  /** That they hold. */
  chance: number;
  regionCounts: RegionCount[];
  weights: Weights;
  outside: number;
}

/** By cell, the counted region that it lies in. */
export function regionsByCell({ regionCounts, risks }: BoardCount): (RegionCount | undefined)[] {
  const byCell = new Array(risks.length).fill(undefined);
  for (const counted of regionCounts) {
    for (const { cells } of counted.region.groups) {
      for (const cell of cells) byCell[cell] = counted;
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

export class ConditionalCount {
  private readonly untouched: RegionCount[];
  private readonly regions: Region[];
  private readonly outside: number;

  constructor(
    private readonly count: BoardCount,
    regionAt: (RegionCount | undefined)[],
    extra: Constraint[],
  ) {
    const touched: RegionCount[] = [];
    const constraints = extra.filter(({ cells }) => cells.length > 0);
    let { outside } = count;
    for (const { cells } of extra) {
      for (const cell of cells) {
        const counted = regionAt[cell];
        if (!counted || touched.includes(counted)) continue;
        touched.push(counted);
        constraints.push(...counted.region.constraints);
        outside += cellsIn(counted.region);
      }
    }
    this.untouched = count.regionCounts.filter((counted) => !touched.includes(counted));
    this.regions = regionsOf(constraints);
    for (const region of this.regions) outside -= cellsIn(region);
    this.outside = outside;
  }

  /**
   * Gives nothing if they cannot hold or the budget runs out. The extra constraints' `mines` may be
   * changed between calls.
   */
  outcome(budget: Budget): Outcome | undefined {
    const { count, outside } = this;
    const regionCounts = this.untouched.slice();
    for (const region of this.regions) {
      const counted = countRegion(region, budget);
      if (counted === 'over budget' || 'conflict' in counted) return undefined;
      regionCounts.push(counted);
    }
    budget.steps -= weighingSteps(regionCounts);
    const weights = weighByMineTotal(regionCounts, outside, count.known.minesLeft);
    if (!weights) return undefined;
    const chance = Math.exp(weights.logLayouts - count.logLayouts);
    return { chance, regionCounts, weights, outside };
  }
}
