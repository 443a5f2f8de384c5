// The layout of a program's variables and its threads' status in one `SharedArrayBuffer`.
import { LIMITS } from '../language/limits.ts';
import type { Program } from '../language/program.ts';
import { type Counts, countsFrom, OUTCOMES } from './outcomes.ts';

/** Where each word, or the first of each list of words, is. */
class Layout {
  length = 0;
  readonly counts = this.take(OUTCOMES.length);
  /** The number of the run under way. All that comes after it is set anew for each run. */
  readonly run = this.take(1);
  /** 0 until the run has one, and then its place in `OUTCOMES` plus 1. */
  readonly outcome = this.take(1);
  readonly threadsStarted = this.take(1);
  readonly threadsDone = this.take(1);
  readonly writesBegun = this.take(1);
  readonly writesDone = this.take(1);
  /** For each thread: how often it has fallen asleep or woken, so odd while it sleeps. */
  readonly turns = this.take(LIMITS.threads);
  /** For each thread: the word that it sleeps on, and the value that keeps it asleep. */
  readonly sleepsOn = this.take(LIMITS.threads);
  readonly sleepsWhile = this.take(LIMITS.threads);
  readonly shared = this.take(LIMITS.names);
  readonly semaphores = this.take(LIMITS.names);
  /** The holder's bit, or 0. */
  readonly mutexes = this.take(LIMITS.names);
  /** Both have a bit for each thread that waits there. */
  readonly conds = this.take(LIMITS.names);
  readonly barriers = this.take(LIMITS.names);

  private take(words: number): number {
    this.length += words;
    return this.length - words;
  }
}

export class Memory {
  readonly at = new Layout();
  readonly words: Int32Array;

  /** With no `buffer` it makes one, ready for the first run. */
  constructor(
    private readonly program: Program,
    buffer?: ArrayBufferLike,
  ) {
    const bytes = this.at.length * Int32Array.BYTES_PER_ELEMENT;
    this.words = new Int32Array(buffer ?? new SharedArrayBuffer(bytes));
    if (!buffer) this.reset();
  }

  /** Only while no thread is in a run. */
  reset(): void {
    const { words, at, program } = this;
    words.fill(0, at.outcome);
    for (const kind of ['shared', 'semaphores'] as const) {
      for (const [index, { initial }] of program[kind].entries()) words[at[kind] + index] = initial;
    }
  }

  counts(): Counts {
    return countsFrom((outcome) =>
      Atomics.load(this.words, this.at.counts + OUTCOMES.indexOf(outcome)),
    );
  }
}
