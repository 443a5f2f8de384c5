import type { Actor, Scheduler, ThreadTimes } from '../../engine/actors.ts';
import { describeError } from '../../engine/errors.ts';
import type { Match } from '../../engine/match.ts';
import { Barrier, MOST_NAPS, NAP_MS } from './actors/barrier.ts';
import type { Answer } from './actors/serve.ts';
import { ActorThread } from './actors/thread.ts';

type Log = (text: string) => void;

// The build puts every entry point and chunk in one folder.
const WORKER_SCRIPT = new URL('./actor-worker.js', import.meta.url);

function duration(ms: number): string {
  return `${ms.toFixed(ms < 10 ? 2 : 0)} ms`;
}

function describe({ intent, sleptMs, workedMs }: Answer): string {
  return `slept ${duration(sleptMs)}, decided in ${duration(workedMs)}: ${JSON.stringify(intent)}`;
}

/** Asks each actor on a thread of its own. See docs/reference/threads.md. */
class ThreadScheduler implements Scheduler {
  private closed = false;
  private barrierMs: number | undefined;

  constructor(
    private readonly threads: readonly ActorThread[],
    private readonly barrier: Barrier,
    private readonly log: Log | undefined,
  ) {}

  ask(_actors: readonly Actor[], views: readonly unknown[]): unknown[] {
    if (this.closed) throw new Error('The actors were asked after their threads had ended.');
    try {
      return this.round(views);
    } catch (error) {
      // A round that broke off leaves the barrier's count wrong, so there is no other.
      this.log?.(describeError(error));
      this.close();
      throw error;
    }
  }

  /** Nothing once the threads have ended, or if there are none. */
  times(): ThreadTimes | undefined {
    if (this.closed || this.threads.length === 0) return undefined;
    return { barrierMs: this.barrierMs, actors: this.threads.map(({ times }) => times) };
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    for (const thread of this.threads) {
      thread.stop();
      this.log?.(`main thread stops ${thread.label}`);
    }
  }

  private round(views: readonly unknown[]): unknown[] {
    const asked = this.threads.filter((_, index) => views[index] !== undefined);
    if (asked.length === 0) return views.map(() => undefined);

    this.log?.(`main thread wakes ${asked.map(({ name }) => name).join(', ')}`);
    this.barrier.expect(asked.length);
    this.threads.forEach((thread, index) => {
      if (asked.includes(thread)) thread.show(views[index]);
    });

    const waitingFrom = performance.now();
    if (!this.barrier.wait()) {
      const late = asked.find((thread) => !thread.hasAnswered) ?? asked[0];
      throw late.error(`gave no answer in ${(MOST_NAPS * NAP_MS) / 1000} s`);
    }
    this.barrierMs = performance.now() - waitingFrom;

    const intents = this.threads.map((thread) =>
      asked.includes(thread) ? this.intentOf(thread) : undefined,
    );
    this.log?.(`main thread waited ${duration(this.barrierMs)} at the barrier`);
    return intents;
  }

  private intentOf(thread: ActorThread): unknown {
    const answer = thread.collect();
    this.log?.(`${thread.label} ${describe(answer)}`);
    return answer.intent;
  }
}

/**
 * Gives each of a match's actors a thread, and resolves once all are ready. The caller gives the
 * result to `match.useScheduler`, and closes it. It serves any match of the same game and set-up.
 * Both this and `ask` throw `ActorError` if a thread dies or hangs.
 */
export async function startActorThreads(
  { game, setup }: Match,
  log?: Log,
  script = WORKER_SCRIPT,
): Promise<ThreadScheduler> {
  const barrier = new Barrier();
  const threads = (game.actors?.(setup) ?? []).map(
    ({ name }, index) =>
      new ActorThread(name, script, { game: game.id, setup, index, barrier: barrier.memory }),
  );
  const scheduler = new ThreadScheduler(threads, barrier, log);
  try {
    await Promise.all(threads.map((thread) => thread.ready));
  } catch (error) {
    scheduler.close();
    throw error;
  }
  for (const thread of threads) log?.(`${thread.label} is ready, and sleeps until it has a view`);
  return scheduler;
}

/** Keeps the actors' threads from game to game, since starting them costs more than a game. */
export class SharedActorThreads {
  private running: { setup: string; scheduler: Required<Scheduler> } | undefined;

  constructor(private readonly log: Log | undefined) {}

  /** Throws `ActorError`. */
  async serve(match: Match): Promise<void> {
    const setup = JSON.stringify(match.setup);
    if (this.running?.setup !== setup) {
      this.stop();
      this.running = { setup, scheduler: await startActorThreads(match, this.log) };
    }
    match.useScheduler(this.running.scheduler);
  }

  stop(): void {
    this.running?.scheduler.close();
    this.running = undefined;
  }
}
