// Each entry's games, and the table that they add up to.
import type { Replay } from '../../engine/replay.ts';
import type { GameResult } from '../arena/batch.ts';
import { type Estimate, proportion, RunningMean } from '../arena/statistics.ts';
import type { Entry } from './entries.ts';

const REPLAYS_AT_EACH_END = 3;

export type RankBy = 'score' | 'wins';

/** A game without its seed, and without the set-up that is made from the seed. */
export interface PlayedGame extends Omit<GameResult, 'seed' | 'replay'> {
  /** From 1. Every entry has the same seed in the game of one number. */
  number: number;
  /** The last of it, if the game ended in an error. */
  stderr?: string;
  replay?: Omit<Replay, 'seed' | 'setup'>;
}

/** An error is worse than any score, and a win is better. */
function bestFirst(one: PlayedGame, other: PlayedGame): number {
  return (
    Number(!!one.error) - Number(!!other.error) ||
    Number(other.won) - Number(one.won) ||
    other.score - one.score ||
    one.number - other.number
  );
}

/** One entry's games. Only the best and the worst keep their replays. */
export class Scorecard {
  private readonly byNumber = new Map<number, PlayedGame>();
  private withReplays: PlayedGame[] = [];

  constructor(readonly entry: Entry) {}

  /** By number, in whatever order they came. */
  get games(): PlayedGame[] {
    return [...this.byNumber.values()].sort((one, other) => one.number - other.number);
  }

  get best(): PlayedGame[] {
    return this.withReplays.slice(0, Math.ceil(this.withReplays.length / 2));
  }

  get worst(): PlayedGame[] {
    return this.withReplays.slice(this.best.length).reverse();
  }

  has(number: number): boolean {
    return this.byNumber.has(number);
  }

  /** May take the replay out of this game, or out of an earlier one. */
  add(game: PlayedGame): void {
    if (this.has(game.number)) return;
    this.byNumber.set(game.number, game);
    if (!game.replay) return;
    this.withReplays = [...this.withReplays, game].sort(bestFirst);
    if (this.withReplays.length <= 2 * REPLAYS_AT_EACH_END) return;
    const [middle] = this.withReplays.splice(REPLAYS_AT_EACH_END, 1);
    middle.replay = undefined;
  }
}

/** `--json` prints these members. */
export interface Standing {
  name: string;
  rank: number;
  baseline: boolean;
  games: number;
  wins: number;
  winRate: number;
  winRateInterval: Estimate['interval'];
  meanScore: number;
  meanScoreInterval: Estimate['interval'];
  errors: number;
  capped: number;
  firstError?: string;
}

type Unranked = Omit<Standing, 'rank'>;

function figuresOf({ entry, games }: Scorecard): Unranked {
  const wins = games.filter(({ won }) => won).length;
  const errors = games.flatMap(({ error }) => error ?? []);
  const winRate = proportion(wins, games.length);
  const mean = new RunningMean();
  for (const { score } of games) mean.add(score);
  const { value, interval } = mean.estimate();
  return {
    name: entry.name,
    baseline: entry.player.kind === 'bot',
    games: games.length,
    wins,
    winRate: winRate.value,
    winRateInterval: winRate.interval,
    // Rounded, or the order in which equal totals were added up could break their tie.
    meanScore: Number(value.toPrecision(12)),
    meanScoreInterval: interval,
    errors: errors.length,
    capped: games.filter(({ capped }) => capped).length,
    firstError: errors[0],
  };
}

/** Best first. Equal results share a rank, and a baseline takes no rank from an entry. */
export function standingsOf(scorecards: Scorecard[], rankBy: RankBy): Standing[] {
  const compare = (one: Unranked, other: Unranked): number => {
    const [score, wins] = [other.meanScore - one.meanScore, other.wins - one.wins];
    return rankBy === 'score' ? score || wins : wins || score;
  };
  const rows = scorecards.map(figuresOf).sort(compare);
  return rows.map((row) => {
    const ahead = rows.filter((other) => !other.baseline && compare(other, row) < 0);
    return { ...row, rank: ahead.length + 1 };
  });
}
