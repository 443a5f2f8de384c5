// Rates guesses by the chance of surviving both the guess and the move after it.
// It counts the position again for each number that a cell could show.
import type { BoardCount } from './board-count.ts';
import { candidatesOf } from './candidates.ts';
import { assumption, ConditionalCount, type Outcome, regionsByCell } from './conditional-count.ts';
import type { Budget } from './diagram.ts';
import { distinguishingCells } from './fifty-fifty.ts';
import { OPEN, UNKNOWN } from './known-cells.ts';
import { groupRisks, type RegionCount } from './region-count.ts';

/** In diagram edges, for all candidates together. */
const BUDGET = 60_000;
/** What freeing a cell is worth, beyond the guess that it spares. */
const PROGRESS_BONUS = 0.03;
/** Having a second good guess in hand counts for this share of the next move's safety. */
const SECOND_BEST_SHARE = 0.2;
/** The share of 50/50s that are lost. */
const LOST_SHARE = 0.5;
/** A 50/50 that needs more mines than this to fall in place is too rare to count. */
const MOST_DISTINGUISHING_CELLS = 3;
const NEGLIGIBLE = 1e-9;

export class LookAhead {
  private readonly budget: Budget = { steps: BUDGET };
  private readonly regionAt: (RegionCount | undefined)[];

  constructor(private readonly count: BoardCount) {
    this.regionAt = regionsByCell(count);
  }

  /** Gives nothing if every likely cell is dead, or the budget runs out at once. */
  best(): number | undefined {
    let best: number | undefined;
    let bestScore = 0;
    for (const cell of candidatesOf(this.count, this.regionAt)) {
      const fiftyFiftyBonus = 1 + LOST_SHARE * this.fiftyFiftyChance(cell);
      const score = fiftyFiftyBonus * this.twoMoveSafety(cell, bestScore / fiftyFiftyBonus);
      if (this.budget.steps < 0) break;
      if (score > bestScore + NEGLIGIBLE) [best, bestScore] = [cell, score];
    }
    return best;
  }

  /** Gives 0 for a dead cell, which can show only one number, and as soon as it cannot `beat`. */
  private twoMoveSafety(cell: number, beat: number): number {
    const { count } = this;
    let unseen = 1 - count.risks[cell];
    if (unseen * (1 + PROGRESS_BONUS) <= beat) return 0;
    const clue = assumption(count.known.unknownAround(cell), 0);
    const conditional = new ConditionalCount(count, this.regionAt, [assumption([cell], 0), clue]);
    let score = 0;
    let numbers = 0;
    for (const mines of this.likelyFirst(clue.cells)) {
      clue.mines = mines;
      const outcome = conditional.outcome(this.budget);
      if (!outcome) continue;
      numbers++;
      unseen -= outcome.chance;
      score += outcome.chance * nextMoveValue(outcome, cell);
      if (score + unseen * (1 + PROGRESS_BONUS) <= beat) return 0;
      if (unseen < NEGLIGIBLE) break;
    }
    return numbers > 1 ? score : 0;
  }

  /** The mines that these cells could hold. Middling numbers show a poor guess up soonest. */
  private likelyFirst(cells: number[]): number[] {
    let expected = 0;
    for (const cell of cells) expected += this.count.risks[cell];
    const numbers: number[] = [];
    for (let mines = 0; mines <= cells.length; mines++) numbers.push(mines);
    return numbers.sort((one, other) => Math.abs(one - expected) - Math.abs(other - expected));
  }

  /**
   * The chance that the cell and a neighbour will end as a 50/50. Half of those games are lost
   * anyway, so that part of the cell's risk is no reason to avoid it.
   */
  private fiftyFiftyChance(cell: number): number {
    const { count, regionAt } = this;
    const { known, risks } = count;
    let chance = 0;
    for (const other of known.topology.counts[cell]) {
      if (known.states[other] !== UNKNOWN || regionAt[other] !== regionAt[cell]) continue;
      if (Math.abs(risks[other] - risks[cell]) > NEGLIGIBLE) continue;
      const distinguishing = distinguishingCells(count, [cell], [other]);
      if (distinguishing.length > MOST_DISTINGUISHING_CELLS) continue;
      if (distinguishing.some((each) => known.states[each] === OPEN)) continue;
      const extra = [
        assumption([cell, other], 1),
        assumption(distinguishing, distinguishing.length),
      ];
      chance += new ConditionalCount(count, regionAt, extra).outcome(this.budget)?.chance ?? 0;
    }
    return Math.min(1, chance);
  }
}

/** The safety of the move after opening `opened`, with a bonus if it needs no guess. */
function nextMoveValue({ regionCounts, weights, outside }: Outcome, opened: number): number {
  let least = outside > 0 ? weights.outsideRisk : 1;
  let second = outside > 1 ? least : 1;
  for (let index = 0; index < regionCounts.length && least > 0; index++) {
    const { groups } = regionCounts[index].region;
    const risks = groupRisks(regionCounts[index], weights.chances[index]);
    for (let group = 0; group < groups.length; group++) {
      const { cells } = groups[group];
      if (cells[0] === opened) continue;
      second = Math.min(second, cells.length > 1 ? risks[group] : Math.max(least, risks[group]));
      least = Math.min(least, risks[group]);
    }
  }
  if (least === 0 || least === 1) return 1 + PROGRESS_BONUS;
  return 1 - least - SECOND_BEST_SHARE * (second - least);
}
