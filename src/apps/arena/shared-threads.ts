import type { Scheduler } from '../../engine/actors.ts';
import type { Match } from '../../engine/match.ts';
import { startActorThreads } from '../../platform/node/actor-threads.ts';

/** Keeps the actors' threads from game to game, since starting them costs more than a game. */
export class SharedActorThreads {
  private running: { setup: string; scheduler: Required<Scheduler> } | undefined;

  constructor(private readonly log: ((text: string) => void) | undefined) {}

  /** Throws `ActorError`. */
  async serve(match: Match): Promise<void> {
    const setup = JSON.stringify(match.setup);
    if (this.running?.setup !== setup) {
      this.stop();
      this.running = { setup, scheduler: await startActorThreads(match, this.log) };
    }
    match.scheduler = this.running.scheduler;
  }

  stop(): void {
    this.running?.scheduler.close();
    this.running = undefined;
  }
}
