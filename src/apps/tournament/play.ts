// Plays the games that a tournament still lacks, on the arena's threads, and notes each as it ends.
import type { Replay } from '../../engine/replay.ts';
import type { Batch, Entrant, SeedResults } from '../arena/batch.ts';
import { showProgress } from '../arena/output.ts';
import { ParallelGames } from '../arena/parallel-games.ts';
import type { Plan } from './plan.ts';
import type { ProgressFile } from './progress.ts';
import type { Secret } from './secret.ts';
import { type PlayedGame, Scorecard } from './standings.ts';

interface PendingGame {
  scorecard: Scorecard;
  player: Entrant;
  number: number;
}

function withoutSeed(number: number, { results: [result], unsaved }: SeedResults): PlayedGame {
  const { won, score, error, capped } = result;
  if (!unsaved) return { number, won, score, error, capped };
  const { seed: _seed, setup: _setup, ...replay }: Replay = JSON.parse(unsaved.text);
  // The note of an error is the last stderr, and then a line with the error.
  const stderr = error && replay.notes.at(-1)?.[1].split('\n').slice(0, -1).join('\n');
  return { number, won, score, error, capped, stderr, replay };
}

export class TournamentGames {
  readonly scorecards: Scorecard[];

  constructor(
    private readonly plan: Plan,
    private readonly secret: Secret,
    private readonly progress: ProgressFile,
  ) {
    this.scorecards = plan.entries.map((entry) => new Scorecard(entry));
  }

  /** Takes in an earlier run's games, unless their entry has changed. Returns how many. */
  async restore(): Promise<number> {
    const byName = new Map(this.scorecards.map((scorecard) => [scorecard.entry.name, scorecard]));
    for await (const { name, revision, game } of this.progress.lines()) {
      const scorecard = byName.get(name);
      if (scorecard?.entry.revision === revision) scorecard.add(game);
    }
    return this.scorecards.reduce((sum, scorecard) => sum + scorecard.games.length, 0);
  }

  /** Ends early once `signal` is aborted. No entry is running when it ends. */
  async play(signal: AbortSignal): Promise<void> {
    const pending = this.pendingGames();
    let done = 0;
    const hideProgress = process.stderr.isTTY
      ? showProgress(pending.length, () => done)
      : undefined;
    try {
      for await (const range of new ParallelGames(this.batchOf(pending)).results(signal)) {
        for (const played of range) this.keep(pending[played.index], played);
        done += range.length;
      }
    } finally {
      hideProgress?.();
    }
  }

  /** Seed by seed, so that the entries share the machine's busy and quiet moments. */
  private pendingGames(): PendingGame[] {
    const pending: PendingGame[] = [];
    for (let number = 1; number <= this.plan.batch.games; number++) {
      for (const scorecard of this.scorecards.filter((one) => !one.has(number))) {
        const { player } = scorecard.entry;
        if (player.kind === 'broken')
          scorecard.add({ number, won: false, score: 0, error: player.error });
        else pending.push({ scorecard, player, number });
      }
    }
    return pending;
  }

  private batchOf(pending: PendingGame[]): Batch {
    const schedule = pending.map(({ player, number }) => ({
      contestants: [player],
      seed: this.secret.seed(number),
    }));
    return { ...this.plan.batch, schedule, games: schedule.length };
  }

  private keep({ scorecard, number }: PendingGame, played: SeedResults): void {
    const game = withoutSeed(number, played);
    scorecard.add(game);
    this.progress.add({ name: scorecard.entry.name, revision: scorecard.entry.revision, game });
  }
}
