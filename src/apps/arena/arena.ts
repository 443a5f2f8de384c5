// `tickcade arena`: plays a batch on worker threads, and prints its results in the order of the seeds.
import { once } from 'node:events';
import os from 'node:os';
import type { Batch } from './batch.ts';
import { type BatchOutput, jsonOutput, showProgress, textOutput } from './output.ts';
import { ParallelGames } from './parallel-games.ts';
import { BatchTotals } from './totals.ts';

const BOT_BROKE = 1;

/** Aborted by Ctrl-C and its kin, with the exit status as the reason. */
export function interruption(): AbortSignal {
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
  batch: Batch,
  totals: BatchTotals,
  output: BatchOutput,
  signal: AbortSignal,
): Promise<void> {
  for await (const seeds of new ParallelGames(batch).results(signal)) {
    for (const played of seeds) totals.add(played);
    await print(output.add(seeds), signal);
  }
}

/** Plays a batch and prints its report. One that is interrupted reports the games it finished. */
export async function runArena(batch: Batch, asJson: boolean): Promise<void> {
  const signal = interruption();
  const totals = new BatchTotals(batch);
  const output = asJson ? jsonOutput(batch) : textOutput(batch);
  const isScreenFree = process.stderr.isTTY && !batch.trace && !(asJson && process.stdout.isTTY);
  const hideProgress = isScreenFree ? showProgress(batch.games, () => totals.games) : undefined;
  await playAll(batch, totals, output, signal).finally(hideProgress);
  if (totals.games > 0) {
    const summary = totals.finish();
    await print(output.end(summary), signal);
    if (summary.errors > 0 || summary.versus?.errors) process.exitCode = BOT_BROKE;
  }
  if (signal.aborted) process.exitCode = signal.reason;
}
