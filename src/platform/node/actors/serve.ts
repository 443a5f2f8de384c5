import { parentPort } from 'node:worker_threads';
import type { Actor } from '../../../engine/actors.ts';
import { describeError } from '../../../engine/errors.ts';
import { Barrier } from './barrier.ts';
import { Mailbox } from './mailbox.ts';

/** What a new thread is given. Functions cannot cross, so it builds its actor from the set-up. */
export interface Assignment {
  game: string;
  setup: unknown;
  index: number;
  mailbox: SharedArrayBuffer;
  barrier: SharedArrayBuffer;
}

export interface Answer {
  intent: unknown;
  sleptMs: number;
  workedMs: number;
}

export type Reply = Answer | { failure: string };

const LONGEST_FAILURE = 200;

/** The whole life of an actor's thread: sleep, decide, arrive. The main thread ends it. */
export function serve(actor: Actor, assignment: Assignment): never {
  const mailbox = new Mailbox<unknown, Reply>('actor', assignment.mailbox);
  const barrier = new Barrier(assignment.barrier);
  const reply = (message: Reply): void => {
    mailbox.send(message);
    barrier.arrive();
  };

  // The main thread hears no events while it is at the barrier, so a dying thread answers too.
  process.on('exit', (status) => {
    if (mailbox.isMine) reply({ failure: `it exited with status ${status}` });
  });
  parentPort?.postMessage('ready');

  for (;;) {
    const idleFrom = performance.now();
    mailbox.sleepUntilMine();
    const woke = performance.now();
    try {
      const intent = actor.decide(mailbox.read());
      reply({ intent, sleptMs: woke - idleFrom, workedMs: performance.now() - woke });
    } catch (error) {
      reply({ failure: describeError(error).slice(0, LONGEST_FAILURE) });
    }
  }
}
