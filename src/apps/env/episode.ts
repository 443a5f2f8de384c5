// A match that its caller drives, one decision at a time. Between decisions it runs as a game in
// the arena does: each waiting seat acts once, and then the clock ticks.
import type { Game, GameTypes, MatchRequest, Seat } from '../../engine/game.ts';
import { startMatch } from '../../engine/headless.ts';
import { HouseRunner } from '../../engine/house.ts';
import { inlineJobs } from '../../engine/jobs.ts';
import type { Match } from '../../engine/match.ts';
import type { Text } from '../../engine/messages.ts';
import { MOST_TICKS } from '../../engine/replay.ts';

export class Episode {
  /** What the last step added to the first seat's score. */
  reward = 0;
  /** Why the game refused the last step's action, if it did. */
  refusal: Text | undefined;
  private steps = 0;
  /** The seats that have yet to act before the next tick. */
  private due: Seat[] = [];
  private readonly house: HouseRunner<GameTypes>;

  private constructor(
    readonly match: Match,
    readonly request: MatchRequest,
    private readonly cap: number,
  ) {
    this.house = new HouseRunner(match, request, inlineJobs);
  }

  /** Plays up to the first decision. `cap` is the most steps. */
  static async start(game: Game, request: MatchRequest, cap: number): Promise<Episode> {
    const episode = new Episode(startMatch(game, request), request, cap);
    await episode.runToDecision(episode.score);
    episode.reward = 0;
    return episode;
  }

  /** Who acts next. Once the episode has ended, the first seat. */
  get seat(): Seat {
    return this.hasEnded ? 0 : this.due[0];
  }

  get score(): number {
    return this.match.game.result(this.match.state, 0).score;
  }

  get isTruncated(): boolean {
    return !this.match.isOver && (this.steps >= this.cap || this.due.length === 0);
  }

  get hasEnded(): boolean {
    return this.match.isOver || this.isTruncated;
  }

  /** Returns a promise only if the house needs a job, since most steps cannot afford one. */
  step(action: unknown): Promise<void> | undefined {
    const { match, seat, score } = this;
    this.refusal = action === 'wait' ? undefined : match.act(seat, action);
    this.steps++;
    this.due = this.due.slice(1);
    if (this.due.length === 0) match.tick();
    return this.runToDecision(score);
  }

  /** Carries on from here on its own, with no last step. */
  clone(): Episode {
    const copy = new Episode(this.match.clone(), this.request, this.cap);
    copy.steps = this.steps;
    copy.due = this.due;
    return copy;
  }

  private runToDecision(scoreBefore: number): Promise<void> | undefined {
    const { match } = this;
    while (this.due.length === 0 && !match.isOver && match.ticks < MOST_TICKS) {
      const dealing = this.house.deal();
      if (dealing) return dealing.then(() => this.runToDecision(scoreBefore));
      this.due = match.waitingOn();
      if (this.due.length > 0 || !match.rate) break;
      match.tick();
    }
    this.reward = this.score - scoreBefore;
    return undefined;
  }
}
