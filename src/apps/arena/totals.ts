// Adds up a batch's results: wins, scores and the lead over a rival, each with its interval.
import type { Batch, GameResult, SeedResults } from './batch.ts';
import { keepLosses, WorstLosses } from './losses.ts';
import { type Estimate, pairedProportion, proportion, RunningMean } from './statistics.ts';

export interface Figures {
  winRate: Estimate;
  meanScore: Estimate;
}

export interface Standing extends Figures {
  bot: string;
  wins: number;
  errors: number;
  capped: number;
  firstError?: string;
}

/** A batch in brief. `--json` prints these members. */
export interface BatchSummary extends Standing {
  games: number;
  versus?: Standing;
  /** The first bot's figures less its rival's, seed by seed. */
  difference?: Figures;
  worst: GameResult[];
}

class BotTotals {
  private readonly counts = { wins: 0, errors: 0, capped: 0 };
  private readonly score = new RunningMean();
  private firstError: string | undefined;

  constructor(private readonly bot: string) {}

  add({ won, score, error, capped }: GameResult): void {
    if (won) this.counts.wins++;
    if (error) this.counts.errors++;
    if (capped) this.counts.capped++;
    this.firstError ??= error;
    this.score.add(score);
  }

  standing(games: number): Standing {
    const { bot, counts, firstError } = this;
    const winRate = proportion(counts.wins, games);
    return { bot, ...counts, firstError, winRate, meanScore: this.score.estimate() };
  }
}

/** Sums up a batch in constant memory. Fed in order, it gives the same digits every time. */
export class BatchTotals {
  games = 0;
  private readonly totals: BotTotals[];
  private readonly worst = new WorstLosses();
  private readonly scoreGap = new RunningMean();
  private readonly wonAlone = { first: 0, rival: 0 };

  constructor(batch: Batch) {
    this.totals = batch.contestants.map(({ name }) => new BotTotals(name));
  }

  add({ results, unsaved }: SeedResults): void {
    this.games++;
    for (const [place, result] of results.entries()) this.totals[place].add(result);
    const [first, rival] = results;
    this.worst.offer({ result: first, unsaved });
    if (!rival) return;
    this.scoreGap.add(first.score - rival.score);
    if (first.won !== rival.won) this.wonAlone[first.won ? 'first' : 'rival']++;
  }

  /** Also writes the replays of the worst losses, so that the summary can name them. */
  finish(): BatchSummary {
    const { games, wonAlone } = this;
    const [first, versus] = this.totals.map((totals) => totals.standing(games));
    const difference = versus && {
      winRate: pairedProportion(wonAlone.first, wonAlone.rival, games),
      meanScore: this.scoreGap.estimate(),
    };
    return { games, ...first, versus, difference, worst: keepLosses(this.worst.losses) };
  }
}
