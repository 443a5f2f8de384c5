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

/** For headless games, which have no screen to keep responsive. */
export const inlineJobs: JobRunner = {
  run: async (job, input) => job.run(input),
  cancel: () => {},
};
