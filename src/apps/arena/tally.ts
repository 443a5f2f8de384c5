import type { GameResult, Plan, Round } from './plan.ts';
import { keepLosses } from './replay-files.ts';
import { type Estimate, pairedProportion, proportion, RunningMean } from './statistics.ts';
import { WorstLosses } from './worst-losses.ts';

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
export interface Summary extends Standing {
  games: number;
  versus?: Standing;
  /** The first bot's figures less its rival's, seed by seed. */
  difference?: Figures;
  worst: GameResult[];
}

class Totals {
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
export class Tally {
  games = 0;
  private readonly totals: Totals[];
  private readonly worst = new WorstLosses();
  private readonly scoreGap = new RunningMean();
  private readonly wonAlone = { first: 0, rival: 0 };

  constructor(plan: Plan) {
    this.totals = plan.contestants.map(({ name }) => new Totals(name));
  }

  add({ results, unsaved }: Round): void {
    this.games++;
    for (const [place, result] of results.entries()) this.totals[place].add(result);
    const [first, rival] = results;
    this.worst.offer({ result: first, unsaved });
    if (!rival) return;
    this.scoreGap.add(first.score - rival.score);
    if (first.won !== rival.won) this.wonAlone[first.won ? 'first' : 'rival']++;
  }

  /** Also writes the replays of the worst losses, so that the summary can name them. */
  finish(): Summary {
    const { games, wonAlone } = this;
    const [first, versus] = this.totals.map((totals) => totals.standing(games));
    const difference = versus && {
      winRate: pairedProportion(wonAlone.first, wonAlone.rival, games),
      meanScore: this.scoreGap.estimate(),
    };
    return { games, ...first, versus, difference, worst: keepLosses(this.worst.losses) };
  }
}
