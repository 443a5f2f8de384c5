/** The main thread waits in naps of this length, and gives up after so many of them. */
export const NAP_MS = 250;
export const MOST_NAPS = 8;

/** Where the main thread waits until every actor that was shown a view has answered. */
export class Barrier {
  /** One cell: how many have yet to arrive. */
  private readonly missing: Int32Array;

  constructor(readonly memory = new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)) {
    this.missing = new Int32Array(memory);
  }

  /** Must come before any of them is woken. */
  expect(count: number): void {
    Atomics.store(this.missing, 0, count);
  }

  /** Never blocks. The last to arrive wakes the main thread. */
  arrive(): void {
    if (Atomics.sub(this.missing, 0, 1) === 1) Atomics.notify(this.missing, 0);
  }

  /**
   * Sleeps until all have arrived, or returns false. It counts naps and reads no clock, so a
   * process that is stopped or starved, for however long, loses one nap and not its patience.
   */
  wait(): boolean {
    for (let naps = 0; ; ) {
      const missing = Atomics.load(this.missing, 0);
      if (missing === 0) return true;
      if (naps === MOST_NAPS) return false;
      // Sleeps only if the count is still the one just read, so no wake-up can be lost.
      if (Atomics.wait(this.missing, 0, missing, NAP_MS) === 'timed-out') naps++;
    }
  }
}
