// The thread that plays the arena's games, a range at a time.
import { parentPort, workerData } from 'node:worker_threads';
import { serveTasks } from '../../runtime/thread-pool.ts';
import type { ArenaTask, BotProcessNews, PlayedRange } from '../arena/parallel-games.ts';
import type { Plan, Round } from '../arena/plan.ts';
import { Referee } from '../arena/referee.ts';
import { gamesOfThisThread } from './games.ts';

const plan: Plan = workerData;
let referee: Referee | undefined;

function reportProcess(pid: number, isRunning: boolean): void {
  parentPort?.postMessage({ pid, isRunning } satisfies BotProcessNews);
}

serveTasks(parentPort, async (task: ArenaTask): Promise<PlayedRange> => {
  if (task === 'stop') process.exit();
  referee ??= new Referee(await (await gamesOfThisThread()).rules(plan.game), plan, reportProcess);
  const started = performance.now();
  const rounds: Round[] = [];
  while (rounds.length < task.count)
    rounds.push(await referee.playRound(task.first + rounds.length));
  return { rounds, ms: performance.now() - started };
});
