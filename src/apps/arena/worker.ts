import { parentPort, workerData } from 'node:worker_threads';
import { gamesOfThisThread } from '../workers/games.ts';
import type { Plan, Round } from './plan.ts';
import { Referee } from './referee.ts';

/** The games from `first` on. */
interface Share {
  first: number;
  count: number;
}

export type Order = Share | 'stop';

export type Reply =
  | { type: 'played'; first: number; rounds: Round[]; ms: number }
  | { type: 'process'; pid: number; isRunning: boolean };

function reply(message: Reply): void {
  parentPort?.postMessage(message);
}

const plan: Plan = workerData;
const games = await gamesOfThisThread();
const referee = new Referee(await games.rules(plan.game), plan, (pid, isRunning) =>
  reply({ type: 'process', pid, isRunning }),
);

async function play({ first, count }: Share): Promise<void> {
  const started = performance.now();
  const rounds: Round[] = [];
  while (rounds.length < count) rounds.push(await referee.playRound(first + rounds.length));
  reply({ type: 'played', first, rounds, ms: performance.now() - started });
}

parentPort?.on('message', (order: Order) => {
  if (order === 'stop') process.exit();
  return play(order);
});
