import { once } from 'node:events';
import os from 'node:os';
import { ParallelGames } from './parallel-games.ts';
import type { Plan } from './plan.ts';
import { showProgress } from './progress.ts';
import { jsonReport, type Report } from './report.ts';
import { Tally } from './tally.ts';
import { textReport } from './text-report.ts';

const BOT_BROKE = 1;

/** Aborted by Ctrl-C and its kin, with the exit status as the reason. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => controller.abort(128 + os.constants.signals[name]));
  }
  return controller.signal;
}

async function print(text: string, signal: AbortSignal): Promise<void> {
  if (!text || process.stdout.write(text)) return;
  await once(process.stdout, 'drain', { signal }).catch((error) => {
    if (!signal.aborted) throw error;
  });
}

async function playAll(
  plan: Plan,
  tally: Tally,
  report: Report,
  signal: AbortSignal,
): Promise<void> {
  for await (const rounds of new ParallelGames(plan).results(signal)) {
    for (const round of rounds) tally.add(round);
    await print(report.add(rounds), signal);
  }
}

/** Plays a batch and prints its report. One that is interrupted reports the games it finished. */
export async function runArena(plan: Plan, asJson: boolean): Promise<void> {
  const signal = interruption();
  const tally = new Tally(plan);
  const report = asJson ? jsonReport(plan) : textReport(plan);
  const isScreenFree = process.stderr.isTTY && !plan.trace && !(asJson && process.stdout.isTTY);
  const hideProgress = isScreenFree ? showProgress(plan.games, () => tally.games) : undefined;
  await playAll(plan, tally, report, signal).finally(hideProgress);
  if (tally.games > 0) {
    const summary = tally.finish();
    await print(report.end(summary), signal);
    if (summary.errors > 0 || summary.versus?.errors) process.exitCode = BOT_BROKE;
  }
  if (signal.aborted) process.exitCode = signal.reason;
}
