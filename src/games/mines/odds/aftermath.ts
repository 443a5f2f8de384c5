// The position after a guess has shown its number: what is freed, what could be guessed next, and
// the risk that would be left after those moves in turn.
import { cellRisks } from './board-count.ts';
import { assumption } from './conditional-count.ts';
import type { LookAhead, Reveal } from './look-ahead.ts';

/** With more freed cells than this, play is all but sure to go on. */
const MOST_FREED = 3;
/** Next guesses that are followed, and how much riskier than the safest they may be. */
const MOST_GUESSES = 3;
const RISK_MARGIN = 0.08;
/** How much a risk counts when it is one move further off. */
const LATER = 0.6;
/** The share of guesses far from all clues that free nothing. */
const STUCK_OUTSIDE = 0.5;
/** The share of a move's outcomes that may be left unseen. */
const RARE = 0.03;
/** No guess is rated as worse than a 50/50. */
export const WORST_RISK = 0.5;

/** A cell that could be opened next, and would tell something. */
interface Move {
  cell: number;
  risk: number;
  /** Roughly, the chance that it settles all its neighbours at once. */
  settling: number;
}

/** What follows a move. */
interface Sequel {
  /** The chance that it frees no cell. */
  stuck: number;
  /** If so, the mean risk of the two safest guesses. */
  risk: number;
}

function safestFirst(one: Move, other: Move): number {
  return one.risk - other.risk || other.settling - one.settling;
}

export class Aftermath {
  readonly freed: Move[] = [];
  /** The cells in doubt that some clue counts. */
  frontier = 0;
  private readonly guesses: Move[] = [];
  /** Proved safe, the opened cell among them. */
  private readonly safe: number[] = [];
  private readonly risks: number[];
  private readonly outsideRisk: number;

  constructor(
    private readonly lookAhead: LookAhead,
    private readonly opened: number,
    private readonly reveal: Reveal,
  ) {
    const { regionCounts, weights, outside } = reveal.outcome;
    this.risks = cellRisks(lookAhead.count.known, regionCounts, weights);
    this.outsideRisk = Math.min(WORST_RISK, outside > 0 ? weights.outsideRisk : 1);
    for (const { region } of regionCounts) {
      for (const { cells } of region.groups) {
        for (const cell of cells) this.note(cell, this.risks[cell]);
      }
    }
    this.guesses.sort(safestFirst);
  }

  get leastRisk(): number {
    return Math.min(this.outsideRisk, this.guesses[0]?.risk ?? 1);
  }

  /** The risk that is left once the freed cells are open, as if each told something unrelated. */
  riskAfterFreed(): number {
    if (this.freed.length > MOST_FREED) return 0;
    let stuck = 1;
    let risk = WORST_RISK;
    for (const move of this.freed) {
      const sequel = this.sequelOf(move);
      if (sequel.stuck === 0) return 0;
      stuck *= sequel.stuck;
      risk = Math.min(risk, sequel.risk);
    }
    return stuck * risk;
  }

  /** The risk of the best next guess, with part of the risk that it leaves. */
  twoGuessRisk(): number {
    const { leastRisk } = this;
    let best = Math.min(WORST_RISK, this.outsideRisk + LATER * STUCK_OUTSIDE * leastRisk);
    for (const move of this.guesses.slice(0, MOST_GUESSES)) {
      const own = move.risk - LATER * Math.log(this.lookAhead.bonusOf(move.cell));
      if (own >= best || move.risk > leastRisk + RISK_MARGIN) continue;
      const { stuck, risk } = this.sequelOf(move);
      best = Math.min(best, own + LATER * stuck * risk);
    }
    return best;
  }

  private sequelOf({ cell, risk }: Move): Sequel {
    const { lookAhead, opened, reveal } = this;
    const given = [assumption(lookAhead.count.known.unknownAround(opened), reveal.mines)];
    const safe = risk === 0 ? this.safe : [...this.safe, cell];
    const all = reveal.outcome.chance * (1 - risk);
    let seen = 0;
    let stuck = 0;
    let risks = 0;
    for (const { outcome, least, second } of lookAhead.reveals(cell, safe, given, this.risks)) {
      seen += outcome.chance;
      if (least > 0 && least < 1) {
        stuck += outcome.chance;
        risks += outcome.chance * Math.min(WORST_RISK, (least + second) / 2);
      }
      if (seen > all * (1 - RARE)) break;
    }
    return stuck > 0 ? { stuck: stuck / seen, risk: risks / stuck } : { stuck: 0, risk: 0 };
  }

  private note(cell: number, risk: number): void {
    if (risk === 1) return;
    if (risk === 0) this.safe.push(cell);
    else this.frontier++;
    let settling = 1;
    for (const other of this.lookAhead.count.known.topology.counts[cell]) {
      settling *= Math.max(this.risks[other], 1 - this.risks[other]);
    }
    if (cell === this.opened || settling === 1) return;
    (risk === 0 ? this.freed : this.guesses).push({ cell, risk, settling });
  }
}
