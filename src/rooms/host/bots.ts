// The bots of a room's match. They pause as a person would, and think on worker threads.
import type { Game, GameTypes, Player, Seat } from '../../engine/game.ts';
import { Random } from '../../engine/random.ts';
import type { LiveMatch } from '../../runtime/live-match.ts';
import type { TaskRunner } from '../../runtime/thread-pool.ts';

/** Keeps a bot whose moves are refused from spinning. */
const REFUSED_PAUSE_MS = 100;

export interface BotTask {
  kind: 'bot';
  game: string;
  seed: string;
  view: unknown;
}

/** A thread keeps its latest players, by seed. One that it has forgotten starts afresh. */
const MOST_PLAYERS_KEPT = 256;
const players = new Map<string, Player<GameTypes>>();

/** The worker's side. */
export function decideMove(game: Game, { seed, view }: BotTask): unknown {
  const player = players.get(seed) ?? game.bots[0].create(new Random(seed));
  players.delete(seed);
  players.set(seed, player);
  if (players.size > MOST_PLAYERS_KEPT) players.delete([...players.keys()][0]);
  return player.decide(view).action;
}

/** `turn` is set while it pauses or thinks. */
type SeatedBot = { seat: Seat; turn?: ReturnType<typeof setTimeout> };

export class Bots {
  private readonly bySeat = new Map<Seat, SeatedBot>();

  constructor(
    private readonly live: LiveMatch,
    private readonly pool: TaskRunner<BotTask>,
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

  private isAsked({ seat }: SeatedBot): boolean {
    return this.live.match.waitingOn().includes(seat);
  }

  private async think(bot: SeatedBot): Promise<void> {
    const { match } = this.live;
    const { seat } = bot;
    const seed = `bot/${seat}/${match.seed}`;
    const game = match.game.id;
    const task = (): BotTask => ({ kind: 'bot', game, seed, view: match.observe(seat) });
    const action = this.isAsked(bot) ? await this.pool.run(this, task) : 'wait';
    // A person may have taken the seat meanwhile.
    if (this.bySeat.get(seat) !== bot) return;
    const hasMoved = action !== 'wait' && this.live.act(seat, action) === undefined;
    bot.turn = undefined;
    // With a clock, the next tick asks again.
    if (!match.rate) this.wake(Math.max(this.pauseMs, hasMoved ? 0 : REFUSED_PAUSE_MS));
  }
}
