// The thread that plays the arena's games, a range at a time.
import { parentPort, workerData } from 'node:worker_threads';
import { serveTasks } from '../../runtime/thread-pool.ts';
import type { Batch, SeedResults } from '../arena/batch.ts';
import { BatchRunner } from '../arena/batch-runner.ts';
import type { ArenaTask, BotProcessNews, PlayedRange } from '../arena/parallel-games.ts';
import { gamesOfThisThread } from './games.ts';

const batch: Batch = workerData;
let runner: BatchRunner | undefined;

function reportProcess(pid: number, isRunning: boolean): void {
  parentPort?.postMessage({ pid, isRunning } satisfies BotProcessNews);
}

serveTasks(parentPort, async (task: ArenaTask): Promise<PlayedRange> => {
  if (task === 'stop') process.exit();
  runner ??= new BatchRunner(
    await (await gamesOfThisThread()).rules(batch.game),
    batch,
    reportProcess,
  );
  const started = performance.now();
  const seeds: SeedResults[] = [];
  while (seeds.length < task.count) seeds.push(await runner.playSeed(task.first + seeds.length));
  return { seeds, ms: performance.now() - started };
});
