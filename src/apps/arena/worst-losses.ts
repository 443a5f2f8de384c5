import type { GameResult, ReplayFile } from './plan.ts';

const MOST_LOSSES = 5;

export interface Loss {
  result: GameResult;
  unsaved?: ReplayFile;
}

/** A broken bot is worse than any score. */
function worstFirst({ result: one }: Loss, { result: other }: Loss): number {
  return Number(!one.error) - Number(!other.error) || one.score - other.score;
}

/** The few worst games of those offered. Among equals the earlier stays. */
export class WorstLosses {
  losses: Loss[] = [];

  /** Returns whether the game is among them, for now. */
  offer(game: Loss): boolean {
    if (game.result.won) return false;
    this.losses = [...this.losses, game].sort(worstFirst).slice(0, MOST_LOSSES);
    return this.losses.includes(game);
  }
}
