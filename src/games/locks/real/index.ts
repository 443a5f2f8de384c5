// Run it for real: a program thousands of times, on threads or else by random schedules.
import type { Job, JobRunner, Threads } from '../../../engine/authoring.ts';
import type { Program } from '../language/program.ts';
import { Memory } from './memory.ts';
import { type Counts, countsFrom } from './outcomes.ts';
import { randomJob } from './random-job.ts';
import { threadJob } from './thread-job.ts';

export { PAUSE_ONE_IN } from './interpreter.ts';

/** The game must list these among its `jobs`. */
export const REAL_JOBS: Job[] = [threadJob, randomJob];

export const RUNS = 5000;
/** The watchdog's, for one program. */
const MOST_MS = 10_000;
const BATCHES = 10;

/** A `Session` is one. */
interface Runners {
  jobs: JobRunner;
  threads?: Threads;
}

export interface Tally extends Counts {
  /** So far. At the end it is under `planned` only if the time or the work ran out. */
  runs: number;
  planned: number;
  /** The runs that ended in an assertion, a deadlock or a misuse. */
  failed: number;
}

interface RunOptions {
  /** Draws the random schedules. For threads it draws the pauses, and whom a `signal` wakes. */
  seed: string;
  runs?: number;
  /** Whether threads pause at random, which makes a race show more often. They do unless told. */
  pauses?: boolean;
  progress?(tally: Tally): void;
}

type Report = (counts: Counts) => void;

async function onThreads(
  threads: Threads,
  input: { program: Program; runs: number; seed: string; pauses: boolean },
  report: Report,
): Promise<Counts> {
  const memory = new Memory(input.program);
  const { buffer } = memory.words;
  const inputs = input.program.threads.map((_, thread) => ({ ...input, thread, buffer }));
  await threads.run(threadJob, inputs, { ms: MOST_MS, look: () => report(memory.counts()) });
  return memory.counts();
}

async function byRandomSchedules(
  jobs: JobRunner,
  { program, runs, seed }: { program: Program; runs: number; seed: string },
  report: Report,
): Promise<Counts> {
  const size = Math.ceil(runs / BATCHES);
  let sum = countsFrom(() => 0);
  for (let first = 0; first < runs; first += size) {
    const batch = { program, runs: Math.min(size, runs - first), seed: `${seed}/${first}` };
    const counts = await jobs.run(randomJob, batch);
    sum = countsFrom((outcome) => sum[outcome] + counts[outcome]);
    report(sum);
  }
  return sum;
}

/** One program at a time. After `stopRunning` the promise never settles. */
export async function runForReal(
  { jobs, threads }: Runners,
  program: Program,
  { seed, runs = RUNS, pauses = true, progress }: RunOptions,
): Promise<Tally> {
  const tally = (counts: Counts): Tally => {
    const failed = counts.assertion + counts.deadlock + counts.misuse;
    return {
      ...counts,
      runs: counts.passed + failed + counts.unfinished,
      planned: runs,
      failed,
    };
  };
  const report: Report = (counts) => progress?.(tally(counts));
  const counts = threads
    ? onThreads(threads, { program, runs, seed, pauses }, report)
    : byRandomSchedules(jobs, { program, runs, seed }, report);
  return tally(await counts);
}

/** Without threads, it drops the session's other jobs too. */
export function stopRunning({ jobs, threads }: Runners): void {
  (threads ?? jobs).cancel();
}
