// The language's variables and calls on shared memory, each made of `Atomics` on one word.
// A call that blocks also returns when the run is over.
import type { Random } from '../../../engine/authoring.ts';
import { evaluate, type Formula, type Program } from '../language/program.ts';
import type { Memory } from './memory.ts';
import type { Sleeper } from './sleeper.ts';

function bitsOf(word: number): number[] {
  const lowest = word & -word;
  return word === 0 ? [] : [lowest, ...bitsOf(word ^ lowest)];
}

/** As one thread uses them. */
export class Primitives {
  private readonly words: Int32Array;
  private readonly at: Memory['at'];
  /** Stands for this thread in a mutex, a condition variable or a barrier. */
  private readonly bit: number;
  private readonly snapshot: Int32Array;

  constructor(
    private readonly program: Program,
    memory: Memory,
    thread: number,
    private readonly sleeper: Sleeper,
    private readonly random: Random,
  ) {
    this.words = memory.words;
    this.at = memory.at;
    this.bit = 1 << thread;
    this.snapshot = new Int32Array(program.shared.length);
  }

  read(variable: number): number {
    return Atomics.load(this.words, this.at.shared + variable);
  }

  write(variable: number, value: number): void {
    const { words, at } = this;
    Atomics.add(words, at.writesBegun, 1);
    Atomics.store(words, at.shared + variable, value);
    Atomics.add(words, at.writesDone, 1);
    Atomics.notify(words, at.writesDone);
  }

  /** Reads all of its variables at one moment, as `assert` must. */
  test(formula: Formula, registers: ArrayLike<number>): number {
    this.takeSnapshot();
    return evaluate(formula, this.snapshot, registers);
  }

  /** Gives the formula's value once that is not 0. */
  await(formula: Formula, registers: ArrayLike<number>): number {
    for (;;) {
      const writes = this.takeSnapshot();
      const value = evaluate(formula, this.snapshot, registers);
      if (value !== 0 || this.sleeper.isRunOver) return value;
      this.sleeper.sleepWhile(this.at.writesDone, writes);
    }
  }

  holds(mutex: number): boolean {
    return Atomics.load(this.words, this.at.mutexes + mutex) === this.bit;
  }

  lock(mutex: number): void {
    const word = this.at.mutexes + mutex;
    while (!this.sleeper.isRunOver) {
      const holder = Atomics.compareExchange(this.words, word, 0, this.bit);
      if (holder === 0) return;
      this.sleeper.sleepWhile(word, holder);
    }
  }

  unlock(mutex: number): void {
    this.update(this.at.mutexes + mutex, () => 0);
  }

  wait(cond: number, mutex: number): void {
    const word = this.at.conds + cond;
    // Before the unlock, or a signal sent under the mutex could be lost.
    this.update(word, (waiters) => waiters | this.bit);
    this.unlock(mutex);
    this.sleepWhileListed(word);
    this.lock(mutex);
  }

  signal(cond: number): void {
    this.update(
      this.at.conds + cond,
      (waiters) => waiters && waiters ^ this.random.pick(bitsOf(waiters)),
    );
  }

  broadcast(cond: number): void {
    this.update(this.at.conds + cond, () => 0);
  }

  down(semaphore: number): void {
    const word = this.at.semaphores + semaphore;
    while (!this.sleeper.isRunOver) {
      const count = Atomics.load(this.words, word);
      if (count === 0) this.sleeper.sleepWhile(word, 0);
      else if (Atomics.compareExchange(this.words, word, count, count - 1) === count) return;
    }
  }

  up(semaphore: number): void {
    this.update(this.at.semaphores + semaphore, (count) => count + 1);
  }

  arrive(barrier: number): void {
    const word = this.at.barriers + barrier;
    const { size } = this.program.barriers[barrier];
    this.update(word, (waiters) => (bitsOf(waiters).length + 1 < size ? waiters | this.bit : 0));
    this.sleepWhileListed(word);
  }

  /** Changes a word in one atomic step, and has its sleepers look at it again. */
  private update(word: number, change: (value: number) => number): void {
    let value: number;
    do value = Atomics.load(this.words, word);
    while (Atomics.compareExchange(this.words, word, value, change(value)) !== value);
    Atomics.notify(this.words, word);
  }

  private sleepWhileListed(word: number): void {
    while (!this.sleeper.isRunOver) {
      const waiters = Atomics.load(this.words, word);
      if ((waiters & this.bit) === 0) return;
      this.sleeper.sleepWhile(word, waiters);
    }
  }

  /** Copies the variables, again if a write came between. Returns how many writes there have been. */
  private takeSnapshot(): number {
    const { words, at, snapshot } = this;
    for (;;) {
      const writes = Atomics.load(words, at.writesDone);
      for (let index = 0; index < snapshot.length; index++) snapshot[index] = this.read(index);
      if (Atomics.load(words, at.writesBegun) === writes) return writes;
      // A write has begun, so this count is sure to change.
      Atomics.wait(words, at.writesDone, writes);
    }
  }
}
