// Estimates the risks of a position with regions too large to count, by belief propagation:
// each clue in turn tells its cells how likely a mine is, given what the other clues told them.
// The mine total acts as one more clue, which shifts the log-odds of every cell alike.
import { clamp } from '../../../engine/geometry.ts';
import type { Constraint } from './known-cells.ts';
import { LEAST_CHANCE } from './mine-total.ts';
import type { RegionCount } from './region-count.ts';

const ROUNDS = 24;
/** Steps towards the mine total after the last round. */
const FINAL_STEPS = 12;
/** Clues that share cells echo each other, so each counts for only this much. */
const TRUST = 0.6;
/** In log-odds. It keeps an estimate from looking like a proof. */
const SUREST = 9;

interface PartialCount {
  /** What the clues of the uncounted regions say. */
  constraints: Constraint[];
  /** The unknown cells in no counted region. */
  cells: number[];
  regionCounts: RegionCount[];
  /** By counted region, as in `Weights`. Only which of them are 0 matters. */
  chances: number[][];
  mines: number;
}

interface Estimate {
  chances: number[][];
  /** For a cell in no counted region. */
  riskAt: (cell: number) => number;
}

function riskFrom(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** From the chance of each number of mines so far, the same with one more cell. */
function withCell(chances: number[], risk: number): number[] {
  const next = [chances[0] * (1 - risk)];
  for (let mines = 1; mines < chances.length; mines++) {
    next.push(chances[mines] * (1 - risk) + chances[mines - 1] * risk);
  }
  return next;
}

/** For each cell, the log-odds that the others leave one of `mines` for it, against none. */
function messagesOf(risks: number[], mines: number): number[] {
  let after: number[] = [1, ...new Array(mines).fill(0)];
  const before = [after];
  for (const [at, risk] of risks.entries()) before.push(withCell(before[at], risk));
  const messages: number[] = [];
  for (let at = risks.length - 1; at >= 0; at--) {
    let mined = 0;
    let clear = before[at][mines] * after[0];
    for (let earlier = 0; earlier < mines; earlier++) {
      mined += before[at][earlier] * after[mines - 1 - earlier];
      clear += before[at][earlier] * after[mines - earlier];
    }
    messages.push(clamp(Math.log(mined / clear), -SUREST, SUREST));
    after = withCell(after, risks[at]);
  }
  return messages.reverse();
}

class Beliefs {
  /** What the mine total adds to the log-odds of every cell. */
  private shift = 0;
  /** By cell, the sum of its clues' messages. */
  private readonly evidence: Float64Array;
  /** By constraint and cell. */
  private readonly messages: number[][];

  constructor(
    private readonly count: PartialCount,
    size: number,
  ) {
    this.evidence = new Float64Array(size);
    this.messages = count.constraints.map(({ cells }) => cells.map(() => 0));
  }

  risk(cell: number, ignoring = 0): number {
    return riskFrom(clamp(this.evidence[cell] - ignoring + this.shift, -SUREST, SUREST));
  }

  /** The chance that a counted region holds its fewest mines, one more, and so on. */
  chances(region: number): number[] {
    const possible = this.count.chances[region];
    const logs = this.count.regionCounts[region].logLayouts.map((log, extra) =>
      possible[extra] > 0 ? log + extra * this.shift : Number.NEGATIVE_INFINITY,
    );
    const largest = Math.max(...logs);
    const weights = logs.map((log, extra) =>
      possible[extra] > 0 ? Math.max(LEAST_CHANCE, Math.exp(log - largest)) : 0,
    );
    const total = weights.reduce((sum, weight) => sum + weight);
    return weights.map((weight) => weight / total);
  }

  hearClues(): void {
    for (const [index, { cells, mines }] of this.count.constraints.entries()) {
      const sent = this.messages[index];
      const risks = cells.map((cell, at) => this.risk(cell, sent[at] / TRUST));
      for (const [at, message] of messagesOf(risks, mines).entries()) {
        const change = TRUST * message - sent[at];
        sent[at] += change;
        this.evidence[cells[at]] += change;
      }
    }
  }

  /** One step of Newton's method, towards risks that add up to the mine total. */
  hearTotal(): void {
    let missing = this.count.mines;
    let variance = Number.EPSILON;
    for (const cell of this.count.cells) {
      const risk = this.risk(cell);
      missing -= risk;
      variance += risk * (1 - risk);
    }
    for (const [region, { end }] of this.count.regionCounts.entries()) {
      const chances = this.chances(region);
      const mean = chances.reduce((sum, chance, extra) => sum + chance * extra, 0);
      missing -= end.fewest + mean;
      variance += chances.reduce((sum, chance, extra) => sum + chance * (extra - mean) ** 2, 0);
    }
    this.shift += clamp(missing / variance, -1, 1);
  }
}

/** `size` is the number of cells on the board. What the counted regions prove stays proved. */
export function estimate(count: PartialCount, size: number): Estimate {
  const beliefs = new Beliefs(count, size);
  for (let round = 0; round < ROUNDS + FINAL_STEPS; round++) {
    if (round < ROUNDS) beliefs.hearClues();
    beliefs.hearTotal();
  }
  return {
    chances: count.regionCounts.map((_, region) => beliefs.chances(region)),
    riskAt: (cell) => beliefs.risk(cell),
  };
}
