// The job of one worker: it runs the same thread of the program, run after run.
import { type Job, Random } from '../../../engine/authoring.ts';
import type { Program } from '../language/program.ts';
import { Interpreter } from './interpreter.ts';
import { Memory } from './memory.ts';
import { OUTCOMES } from './outcomes.ts';
import { Primitives } from './primitives.ts';
import { Sleeper } from './sleeper.ts';

interface ThreadInput {
  program: Program;
  thread: number;
  buffer: ArrayBufferLike;
  runs: number;
  /** Draws the pauses, and which waiter a `signal` wakes. */
  seed: string;
  pauses: boolean;
}

/** With more threads than cores some cannot come, so the spin is short. */
const MOST_SPINS = 5000;

class RealThread {
  private readonly program: Program;
  private readonly memory: Memory;
  private readonly sleeper: Sleeper;
  private readonly primitives: Primitives;
  private readonly interpreter: Interpreter;

  constructor({ program, thread, buffer, seed, pauses }: ThreadInput) {
    const random = new Random(`${seed}/${thread}`);
    this.program = program;
    this.memory = new Memory(program, buffer);
    this.sleeper = new Sleeper(this.memory, thread, program.threads.length);
    this.primitives = new Primitives(program, this.memory, thread, this.sleeper, random);
    this.interpreter = new Interpreter(
      program.threads[thread],
      this.primitives,
      this.sleeper,
      pauses ? random : undefined,
    );
  }

  /** Returns once every thread has done this run, and the memory is ready for the next. */
  takePart(run: number): void {
    const { words, at } = this.memory;
    this.startTogether();
    this.interpreter.run();
    if (Atomics.add(words, at.threadsDone, 1) + 1 === this.program.threads.length) {
      this.countOutcome();
      this.memory.reset();
      Atomics.add(words, at.run, 1);
      Atomics.notify(words, at.run);
    }
    while (Atomics.load(words, at.run) === run) Atomics.wait(words, at.run, run);
  }

  /** Waking a thread takes longer than a whole run, so the first would always be done alone. */
  private startTogether(): void {
    const { words, at } = this.memory;
    Atomics.add(words, at.threadsStarted, 1);
    for (let spins = 0; spins < MOST_SPINS; spins++) {
      if (Atomics.load(words, at.threadsStarted) === this.program.threads.length) return;
    }
  }

  private countOutcome(): void {
    const { words, at } = this.memory;
    for (const { test } of this.program.finals) {
      const value = this.primitives.test(test, []);
      if (!value) this.sleeper.endRun(value === 0 ? 'assertion' : 'misuse');
    }
    const outcome = OUTCOMES[Atomics.load(words, at.outcome) - 1] ?? 'passed';
    Atomics.add(words, at.counts + OUTCOMES.indexOf(outcome), 1);
  }
}

/** It leaves its results in the shared memory. */
export const threadJob: Job<ThreadInput, void> = {
  name: 'real-thread',
  run(input): void {
    const thread = new RealThread(input);
    for (let run = 0; run < input.runs; run++) thread.takePart(run);
  },
};
