// How a game gives Records a page of its own.
import type { Text } from '../engine/messages.ts';
import type { Replay } from '../engine/replay.ts';
import type { WorkerJobs } from '../runtime/worker-jobs.ts';
import type { GameRecord } from '../storage/records.ts';
import type { Page } from './widgets/menu.ts';

export interface StatisticsHost {
  /** The most recently played first, each with its games newest first. */
  categories: { title: Text; history: GameRecord[] }[];
  /** Nothing if it has made way for newer ones, or is damaged. */
  replay(id: string): Promise<Replay | undefined>;
  /** Plays on from so many steps into a replay, after showing `prompt`. That sets no record. */
  takeOver(id: string, position: number, prompt: string): Promise<void>;
  /** The page closes them when its work is done. */
  jobs: WorkerJobs;
  redraw(): void;
  /** Shows an error on the page. */
  warn(error: unknown): void;
  open(page: Page): void;
  back(): void;
}

export type StatisticsPage = (host: StatisticsHost) => Page;
