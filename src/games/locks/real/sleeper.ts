// How a thread sleeps, and how a deadlock is found without a clock. See docs/reference/threads.md.
import type { Memory } from './memory.ts';
import { OUTCOMES, type Outcome } from './outcomes.ts';

/** What a thread that has ended sleeps on. */
const NOTHING = -1;
/** A thread that falls asleep just as its run is ended misses the call, and finds out after this. */
const NAP_MS = 10;

/** One thread's part in a run. */
export class Sleeper {
  constructor(
    private readonly memory: Memory,
    private readonly thread: number,
    private readonly threadCount: number,
  ) {}

  get isRunOver(): boolean {
    return Atomics.load(this.memory.words, this.memory.at.outcome) !== 0;
  }

  /** Ends the run for every thread. Only the first outcome counts. */
  endRun(outcome: Outcome): void {
    const { words, at } = this.memory;
    Atomics.compareExchange(words, at.outcome, 0, OUTCOMES.indexOf(outcome) + 1);
    for (let thread = 0; thread < this.threadCount; thread++) {
      const word = Atomics.load(words, at.sleepsOn + thread);
      if (word !== NOTHING) Atomics.notify(words, word);
    }
  }

  /** The caller must be unable to go on for as long as the word has this value. */
  sleepWhile(word: number, value: number): void {
    const { words, at } = this.memory;
    this.fallAsleep(word, value);
    while (Atomics.load(words, word) === value && !this.isRunOver) {
      Atomics.wait(words, word, value, NAP_MS);
    }
    Atomics.add(words, at.turns + this.thread, 1);
  }

  /** The others may have been waiting for it. */
  endThread(): void {
    this.fallAsleep(NOTHING, 0);
  }

  private fallAsleep(word: number, value: number): void {
    const { words, at } = this.memory;
    Atomics.store(words, at.sleepsOn + this.thread, word);
    Atomics.store(words, at.sleepsWhile + this.thread, value);
    Atomics.add(words, at.turns + this.thread, 1);
    // If no thread woke between the two sums, then nothing changed while we looked.
    const turns = this.turnsIfAllSleep();
    if (turns && this.noneCanWake() && this.turnsIfAllSleep() === turns) this.endRun('deadlock');
  }

  private turnsIfAllSleep(): number | undefined {
    const { words, at } = this.memory;
    let sum = 0;
    for (let thread = 0; thread < this.threadCount; thread++) {
      const turns = Atomics.load(words, at.turns + thread);
      if (turns % 2 === 0) return undefined;
      sum += turns;
    }
    return sum;
  }

  /** False too if all have ended. */
  private noneCanWake(): boolean {
    const { words, at } = this.memory;
    let isAnyStuck = false;
    for (let thread = 0; thread < this.threadCount; thread++) {
      const word = Atomics.load(words, at.sleepsOn + thread);
      if (word === NOTHING) continue;
      if (Atomics.load(words, word) !== Atomics.load(words, at.sleepsWhile + thread)) return false;
      isAnyStuck = true;
    }
    return isAnyStuck;
  }
}
