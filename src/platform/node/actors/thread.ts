import { Worker } from 'node:worker_threads';
import type { ThreadTimes } from '../../../engine/actors.ts';
import { ActorError, describeError } from '../../../engine/errors.ts';
import { plainLine } from '../../../engine/text.ts';
import { NAP_MS } from './barrier.ts';
import { Mailbox } from './mailbox.ts';
import type { Answer, Assignment, Reply } from './serve.ts';

/** Loading code on a busy machine takes far longer than a decision. */
const MOST_NAPS_TO_START = 80;

/** One actor's thread, as the main thread holds it. */
export class ActorThread {
  /** How the log names it. */
  readonly label: string;
  /** Rejects with `ActorError` if the thread ends or stalls before it can take a view. */
  readonly ready: Promise<void>;
  private readonly mailbox = new Mailbox<Reply, unknown>('main');
  private readonly worker: Worker;
  private decidedMs: number | undefined;
  private asleepSince = performance.now();

  constructor(
    readonly name: string,
    script: URL,
    assignment: Omit<Assignment, 'mailbox'>,
  ) {
    const workerData: Assignment = { ...assignment, mailbox: this.mailbox.memory };
    this.worker = new Worker(script, { workerData });
    this.label = `thread ${this.worker.threadId} (${name})`;
    this.ready = this.started();
  }

  get hasAnswered(): boolean {
    return this.mailbox.isMine;
  }

  /** Between rounds it is always asleep. */
  get times(): ThreadTimes['actors'][number] {
    const { name, decidedMs, asleepSince } = this;
    return { name, decidedMs, asleepMs: performance.now() - asleepSince };
  }

  /** Wakes the thread with a view. */
  show(view: unknown): void {
    try {
      this.mailbox.send(view);
    } catch (error) {
      throw this.error(`cannot be shown its view: ${describeError(error)}`);
    }
  }

  /** Only once it has answered. */
  collect(): Answer {
    const reply = this.mailbox.read();
    if ('failure' in reply) throw this.error(`died: ${reply.failure}`);
    this.decidedMs = reply.workedMs;
    this.asleepSince = performance.now();
    return reply;
  }

  /** Works on a thread that sleeps, and on one that is stuck in a loop. */
  stop(): void {
    this.worker.terminate();
  }

  error(what: string): ActorError {
    return new ActorError(`The thread of ${this.name} ${plainLine(what).replace(/\.$/, '')}.`);
  }

  private started(): Promise<void> {
    let watchdog: NodeJS.Timeout;
    return new Promise<void>((resolve, reject) => {
      const fail = (cause: string): void => reject(this.error(`did not start: ${cause}`));
      let naps = 0;
      watchdog = setInterval(() => {
        if (++naps === MOST_NAPS_TO_START) fail('it hangs');
      }, NAP_MS);
      this.worker.once('message', () => resolve());
      // This one stays on: a later death is reported at the barrier, and must not be thrown twice.
      this.worker.on('error', (error) => fail(describeError(error)));
      this.worker.once('exit', (status) => fail(`it exited with status ${status}`));
    }).finally(() => {
      clearInterval(watchdog);
      this.worker.unref();
      this.asleepSince = performance.now();
    });
  }
}
