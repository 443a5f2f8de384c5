import { type GameTypes, HOUSE, type House, type MatchRequest } from './game.ts';
import type { JobRunner } from './jobs.ts';
import type { Match } from './match.ts';
import { english } from './messages.ts';

/** Plays a match's house seat. */
export class HouseRunner<T extends GameTypes> {
  private readonly house: House<T> | undefined;
  private busy = false;

  constructor(
    private readonly match: Match<T>,
    request: MatchRequest<T>,
    jobs: JobRunner,
  ) {
    this.house = match.game.house?.(request, jobs);
  }

  /**
   * Makes the moves that the house has ready. Only if one needs a job does it return a promise,
   * so that a clock need not yield on every tick.
   */
  deal(): Promise<void> | undefined {
    while (this.house && !this.busy && !this.match.isOver) {
      const action = this.house.next(this.match.state);
      if (action === undefined) break;
      if (action instanceof Promise) return this.dealLater(action);
      this.play(action);
    }
    return undefined;
  }

  private async dealLater(pending: Promise<T['action'] | undefined>): Promise<void> {
    this.busy = true;
    const action = await pending;
    this.busy = false;
    if (action !== undefined && !this.match.isOver) this.play(action);
    await this.deal();
  }

  private play(action: T['action']): void {
    const refusal = this.match.act(HOUSE, action);
    if (refusal) throw new Error(`The house was refused: ${english(refusal)}`);
  }
}
