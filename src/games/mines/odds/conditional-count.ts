import { type Census, cellsIn } from './board-count.ts';
import type { Budget } from './budget.ts';
import type { Constraint } from './known-cells.ts';
import { type Weighing, weigh } from './mine-total.ts';
import { SUMS_PER_STEP, type Tally, tallyOf } from './region-count.ts';
import { type Region, regionsOf } from './regions.ts';

/** The position as it would be if a supposition held. */
export interface Outcome {
  /** That it holds. */
  chance: number;
  tallies: Tally[];
  weighing: Weighing;
  outside: number;
}

/** By cell, the tally that covers it. */
export function talliesByCell({ tallies, risks }: Census): (Tally | undefined)[] {
  const byCell = new Array(risks.length).fill(undefined);
  for (const tally of tallies) {
    for (const { cells } of tally.region.groups) {
      for (const cell of cells) byCell[cell] = tally;
    }
  }
  return byCell;
}

export function supposed(cells: number[], mines: number): Constraint {
  return { clue: -1, cells, mines };
}

/** Weighing grows with the square of the doubt about how many mines the regions hold. */
function weighingSteps(tallies: Tally[]): number {
  let groups = 0;
  let doubt = 0;
  for (const { region, end } of tallies) {
    groups += region.groups.length;
    doubt += end.most - end.fewest;
  }
  return groups + Math.floor((doubt * doubt) / SUMS_PER_STEP);
}

/** A census with more constraints. Only the regions that they touch are counted again. */
export class Supposition {
  private readonly untouched: Tally[];
  private readonly regions: Region[];
  private readonly outside: number;

  constructor(
    private readonly census: Census,
    tallyAt: (Tally | undefined)[],
    extra: Constraint[],
  ) {
    const touched: Tally[] = [];
    const constraints = extra.filter(({ cells }) => cells.length > 0);
    let { outside } = census;
    for (const { cells } of extra) {
      for (const cell of cells) {
        const tally = tallyAt[cell];
        if (!tally || touched.includes(tally)) continue;
        touched.push(tally);
        constraints.push(...tally.region.constraints);
        outside += cellsIn(tally.region);
      }
    }
    this.untouched = census.tallies.filter((tally) => !touched.includes(tally));
    this.regions = regionsOf(constraints);
    for (const region of this.regions) outside -= cellsIn(region);
    this.outside = outside;
  }

  /**
   * Gives nothing if it cannot hold or the budget runs out. The extra constraints' `mines` may be
   * changed between calls.
   */
  outcome(budget: Budget): Outcome | undefined {
    const { census, outside } = this;
    const tallies = this.untouched.slice();
    for (const region of this.regions) {
      const tally = tallyOf(region, budget);
      if (tally === 'over budget' || 'conflict' in tally) return undefined;
      tallies.push(tally);
    }
    budget.steps -= weighingSteps(tallies);
    const weighing = weigh(tallies, outside, census.knowledge.minesLeft);
    if (!weighing) return undefined;
    const chance = Math.exp(weighing.logLayouts - census.logLayouts);
    return { chance, tallies, weighing, outside };
  }
}
