/**
 * Long work, kept off the thread that reads input and draws. `run` is pure and budgeted in steps,
 * never in time, so its result repeats. Input and output cross threads by structured clone.
 */
export interface Job<Input = unknown, Output = unknown> {
  name: string;
  run(input: Input): Output;
}

export interface JobRunner {
  /** Rejects if the job throws. After `cancel` the promise never settles. */
  run<Input, Output>(job: Job<Input, Output>, input: Input): Promise<Output>;
  /** Drops every job under way. The runner stays usable. */
  cancel(): void;
}

/** Looks after threads that may never end by themselves. */
export interface Watchdog {
  /** After this long the threads are ended, asleep or in a loop. */
  ms: number;
  /** Called ten times a second meanwhile, to read their progress from the shared memory. */
  look?(): void;
}

/** Runs one job on several threads at once. A `SharedArrayBuffer` in the inputs is not copied. */
export interface Threads {
  /** The most inputs that `run` takes. */
  readonly most: number;
  /**
   * Starts a thread for each input, after cancelling any earlier run. Gives their outputs, or nothing
   * if the watchdog ended them. If one throws, all are ended and the promise rejects.
   */
  run<Input, Output>(
    job: Job<Input, Output>,
    inputs: readonly Input[],
    watchdog: Watchdog,
  ): Promise<Output[] | undefined>;
  /** Ends the threads at once. The promise of their run never settles. */
  cancel(): void;
}

/** For headless games, which have no screen to keep responsive. */
export const inlineJobs: JobRunner = {
  run: async (job, input) => job.run(input),
  cancel: () => {},
};
