// Rates guesses by the chance of surviving both the guess and the move after it.
// It counts the position again for each number that a cell could show.
import type { BoardCount } from './board-count.ts';
import { type Candidate, candidatesOf } from './candidates.ts';
import { assumption, ConditionalCount, type Outcome, regionsByCell } from './conditional-count.ts';
import type { Budget } from './diagram.ts';
import type { Constraint } from './known-cells.ts';
import { groupRisks, type RegionCount } from './region-count.ts';

/** In diagram edges, for all candidates together. */
const BUDGET = 60_000;
/** What freeing a cell is worth, beyond the guess that it spares. */
const PROGRESS_BONUS = 0.03;
/** Having a second good guess in hand counts for this share of the next move's safety. */
const SECOND_BEST_SHARE = 0.2;
const NEGLIGIBLE = 1e-9;

/** One number that a cell could show. */
export interface Reveal {
  /** The mines among its unknown neighbours. */
  mines: number;
  outcome: Outcome;
  /** The lowest risk of a next move, and that of the runner-up. */
  least: number;
  second: number;
}

export interface Guess extends Candidate {
  score: number;
  reveals: Reveal[];
}

/** The safety of the next move, with a bonus if it needs no guess. */
function nextMoveValue({ least, second }: Reveal): number {
  if (least === 0 || least === 1) return 1 + PROGRESS_BONUS;
  return 1 - least - SECOND_BEST_SHARE * (second - least);
}

export class LookAhead {
  readonly budget: Budget = { steps: BUDGET };
  readonly regionAt: (RegionCount | undefined)[];
  readonly candidates: Candidate[];

  constructor(readonly count: BoardCount) {
    this.regionAt = regionsByCell(count);
    this.candidates = candidatesOf(count, this.regionAt);
  }

  bonusOf(cell: number): number {
    return this.candidates.find((candidate) => candidate.cell === cell)?.bonus ?? 1;
  }

  /**
   * Up to `most` guesses that score at least `share` of the best, best first. It is empty if every
   * likely cell is dead, or the budget runs out at once.
   */
  shortlist(most: number, share: number): Guess[] {
    let list: Guess[] = [];
    let bar = 0;
    for (const candidate of this.candidates) {
      const guess = this.rate(candidate, bar);
      if (this.budget.steps < 0) break;
      if (!guess) continue;
      list.push(guess);
      list.sort((one, other) => other.score - one.score);
      bar = Math.max(list[0].score * share, list[most - 1]?.score ?? 0);
      list = list.slice(0, most).filter(({ score }) => score >= bar);
    }
    return list;
  }

  /** Gives nothing for a dead cell, which can show only one number, or once it cannot `beat`. */
  rate({ cell, bonus }: Candidate, beat: number): Guess | undefined {
    const reveals: Reveal[] = [];
    let unseen = 1 - this.count.risks[cell];
    let score = 0;
    const isBeaten = (): boolean => score + bonus * unseen * (1 + PROGRESS_BONUS) <= beat;
    if (isBeaten()) return undefined;
    for (const reveal of this.reveals(cell, [cell], [], this.count.risks)) {
      reveals.push(reveal);
      unseen -= reveal.outcome.chance;
      score += bonus * reveal.outcome.chance * nextMoveValue(reveal);
      if (isBeaten()) return undefined;
      if (unseen < NEGLIGIBLE) break;
    }
    return reveals.length > 1 ? { cell, bonus, score, reveals } : undefined;
  }

  /**
   * What the cell could show, if it and the other `safe` cells are safe and `given` holds. Numbers
   * near what `risks` expect come first, since they show a poor guess up soonest.
   */
  *reveals(cell: number, safe: number[], given: Constraint[], risks: number[]): Generator<Reveal> {
    const clue = assumption(this.count.known.unknownAround(cell), 0);
    const extra = [...safe.map((each) => assumption([each], 0)), ...given, clue];
    const conditional = new ConditionalCount(this.count, this.regionAt, extra);
    for (const mines of likelyFirst(clue.cells, risks)) {
      if (this.budget.steps < 0) return;
      clue.mines = mines;
      const outcome = conditional.outcome(this.budget);
      if (outcome) yield revealOf(mines, outcome, safe);
    }
  }
}

/** The mines that these cells could hold, nearest to the expected number first. */
function likelyFirst(cells: number[], risks: number[]): number[] {
  let expected = 0;
  for (const cell of cells) expected += risks[cell];
  const numbers: number[] = [];
  let below = Math.floor(expected);
  let above = below + 1;
  while (numbers.length <= cells.length) {
    const isBelow = above > cells.length || (below >= 0 && expected - below <= above - expected);
    numbers.push(isBelow ? below-- : above++);
  }
  return numbers;
}

/** The `opened` cells are no next move. */
function revealOf(mines: number, outcome: Outcome, opened: number[]): Reveal {
  const { regionCounts, weights, outside } = outcome;
  let least = outside > 0 ? weights.outsideRisk : 1;
  let second = outside > 1 ? least : 1;
  // The regions that were counted again come last, and are the likeliest to free a cell.
  for (let index = regionCounts.length - 1; index >= 0 && least > 0; index--) {
    const { groups } = regionCounts[index].region;
    const risks = groupRisks(regionCounts[index], weights.chances[index]);
    for (let group = 0; group < groups.length; group++) {
      const { cells } = groups[group];
      if (risks[group] === 0 && opened.includes(cells[0])) continue;
      second = Math.min(second, cells.length > 1 ? risks[group] : Math.max(least, risks[group]));
      least = Math.min(least, risks[group]);
    }
  }
  return { mines, outcome, least, second };
}
