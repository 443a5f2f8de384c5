import type { Pool } from '../../apps/server/pool.ts';
import type { Task } from '../../apps/server/tasks.ts';
import type { Seat } from '../../engine/game.ts';
import type { LiveMatch } from '../../runtime/live-match.ts';

/** Keeps a bot whose moves are refused from spinning. */
const REFUSED_PAUSE_MS = 100;

interface Bot {
  seat: Seat;
  /** Set while it pauses or thinks. */
  turn?: NodeJS.Timeout;
}

/** The bots of one match. They pause as a person would, and think on the pool's threads. */
export class Bots {
  private readonly bySeat = new Map<Seat, Bot>();

  constructor(
    private readonly live: LiveMatch,
    private readonly pool: Pool,
    private readonly pauseMs: number,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  add(seat: Seat): void {
    this.bySeat.set(seat, { seat });
  }

  remove(seat: Seat): void {
    clearTimeout(this.bySeat.get(seat)?.turn);
    this.bySeat.delete(seat);
  }

  stop(): void {
    for (const seat of this.bySeat.keys()) this.remove(seat);
    this.pool.cancel(this);
  }

  /** Gives a turn to each one that the match is waiting on. */
  wake(pauseMs = this.pauseMs): void {
    for (const bot of this.bySeat.values()) {
      if (bot.turn || !this.isAsked(bot)) continue;
      bot.turn = setTimeout(() => this.think(bot).catch(this.onFailure), pauseMs);
    }
  }

  private isAsked({ seat }: Bot): boolean {
    return this.live.match.waitingOn().includes(seat);
  }

  private async think(bot: Bot): Promise<void> {
    const { match } = this.live;
    const { seat } = bot;
    const seed = `bot/${seat}/${match.seed}`;
    const task = (): Task => ({
      game: match.game.id,
      kind: 'bot',
      seed,
      view: match.observe(seat),
    });
    const action = this.isAsked(bot) ? await this.pool.run(this, task) : 'wait';
    // A person may have taken the seat meanwhile.
    if (this.bySeat.get(seat) !== bot) return;
    const hasMoved = action !== 'wait' && this.live.act(seat, action) === undefined;
    bot.turn = undefined;
    // With a clock, the next tick asks again.
    if (!match.rate) this.wake(Math.max(this.pauseMs, hasMoved ? 0 : REFUSED_PAUSE_MS));
  }
}
