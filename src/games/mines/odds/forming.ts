// Half of the games that end in a 50/50 are lost whatever is played. So a guess costs less than its
// risk suggests if it is part of a 50/50 that is still forming, or holds a mine whenever that 50/50 forms.
import { type BoardCount, cellRisks } from './board-count.ts';
import { assumption, ConditionalCount } from './conditional-count.ts';
import type { Budget } from './diagram.ts';
import { UNKNOWN } from './known-cells.ts';
import type { RegionCount } from './region-count.ts';
import { likelySwaps, type Swap } from './swaps.ts';

/** In diagram edges. */
const BUDGET = 20_000;
/** A pair that seems less likely than this is not worth counting exactly. */
const WORTH_COUNTING = 0.015;
/** The cells of a chain go together, so each further pair is about this much likelier than it seems. */
const CHAIN_LIFT = 3;
/** From this chance, a 50/50 bears on the other cells of its region too. */
const FAR_REACHING = 0.01;

/** The chance of one of its two arrangements, as if the risks had nothing to do with each other. */
function roughChance({ one, other, witnesses }: Swap, risks: number[]): number {
  let chance = 1;
  for (const cell of witnesses) chance *= risks[cell];
  for (const cell of [...one, ...other]) chance *= Math.sqrt(risks[cell] * (1 - risks[cell]));
  return chance;
}

class Bonuses {
  readonly byCell: number[];
  private readonly budget: Budget = { steps: BUDGET };

  constructor(
    private readonly count: BoardCount,
    private readonly regionAt: (RegionCount | undefined)[],
  ) {
    this.byCell = new Array(count.risks.length).fill(1);
  }

  add(swap: Swap): void {
    const { count, regionAt, budget } = this;
    const { known, risks } = count;
    const mined = [...swap.one, ...swap.witnesses.filter((cell) => known.states[cell] === UNKNOWN)];
    const cells = [...mined, ...swap.other];
    const rough = roughChance(swap, risks);
    const isRarePair = rough * CHAIN_LIFT ** (swap.one.length - 1) * 2 < WORTH_COUNTING;
    if (isRarePair || budget.steps < 0 || !cells.some((cell) => regionAt[cell])) {
      this.forgive(cells, rough);
      return;
    }
    const extra = [assumption(mined, mined.length), assumption(swap.other, 0)];
    const outcome = new ConditionalCount(count, regionAt, extra).outcome(budget);
    if (!outcome) return;
    this.forgive(cells, outcome.chance);
    if (outcome.chance < FAR_REACHING) return;
    const given = cellRisks(known, outcome.regionCounts, outcome.weights);
    for (const cell of cells) given[cell] = risks[cell];
    const lostOdds = outcome.chance / (1 - outcome.chance);
    for (let cell = 0; cell < risks.length; cell++) {
      if (given[cell] === risks[cell] || risks[cell] === 1) continue;
      this.byCell[cell] *= 1 + (lostOdds * (given[cell] - risks[cell])) / (1 - risks[cell]);
    }
  }

  /** `lost` is the chance of the games that are lost anyway, in all of which these cells may be mined. */
  private forgive(cells: number[], lost: number): void {
    for (const cell of cells) this.byCell[cell] /= 1 - lost;
  }
}

/** By cell, a factor that turns its safety into that among the games that can be won. Right for `cells`. */
export function fiftyFiftyBonuses(
  count: BoardCount,
  regionAt: (RegionCount | undefined)[],
  cells: number[],
): number[] {
  const bonuses = new Bonuses(count, regionAt);
  for (const swap of likelySwaps(count, cells)) bonuses.add(swap);
  const { byCell } = bonuses;
  // Swaps that overlap are forgiven twice.
  for (const cell of cells) byCell[cell] = Math.min(byCell[cell], 1 / (1 - count.risks[cell]));
  return byCell;
}
