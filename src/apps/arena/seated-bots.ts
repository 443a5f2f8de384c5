import type { Decision, Seat } from '../../engine/game.ts';
import { botController, type Controller, findBot } from '../../engine/headless.ts';
import type { Match } from '../../engine/match.ts';
import type { ProcessWatcher } from '../../platform/node/child-program.ts';
import type { Batch, Entrant } from './batch.ts';
import { OutsideBot } from './outside-bot.ts';

/** The players of one game, each in its seat. */
export class SeatedBots implements Controller {
  private asked: Seat = 0;
  private readonly players: Controller[];

  constructor(match: Match, batch: Batch, contestant: Entrant, watch: ProcessWatcher) {
    this.players = match.seats.map((seat) => {
      const entrant = batch.otherSeats[seat] ?? contestant;
      return entrant.kind === 'exec'
        ? new OutsideBot(match, batch, entrant, watch)
        : botController(findBot(match.game, entrant.name), match);
    });
  }

  /** Who is to blame for a fault: the player who was asked last. */
  get culprit(): string {
    return this.players.length > 1 ? `The bot in seat ${this.asked}` : 'The bot';
  }

  decide(view: unknown, seat: Seat): Decision<unknown> | Promise<Decision<unknown>> {
    this.asked = seat;
    return this.players[seat].decide(view, seat);
  }

  refused(reason: string): void {
    this.players[this.asked].refused?.(reason);
  }

  /** What the player who was asked last left on stderr, such as a traceback. */
  async lastStderr(): Promise<string[]> {
    const player = this.players[this.asked];
    return player instanceof OutsideBot ? player.takeStderr() : [];
  }

  async tellResults(match: Match): Promise<void> {
    const results = match.results();
    for (const [seat, player] of this.players.entries()) {
      if (!(player instanceof OutsideBot)) continue;
      await player.tellResult(match.observe(seat), seat, results[seat]);
    }
  }

  async close(gently: boolean): Promise<void> {
    const outsiders = this.players.filter((player) => player instanceof OutsideBot);
    await Promise.all(outsiders.map((bot) => bot.close(gently)));
  }
}
