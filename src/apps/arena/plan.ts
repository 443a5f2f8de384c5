import type { Result } from '../../engine/game.ts';
import type { Files, Options } from '../../engine/options.ts';

/** Who plays a seat. `name` is a built-in bot's name, or a command as it was typed. */
export type Entrant =
  { kind: 'bot'; name: string } | { kind: 'exec'; name: string; words: string[] };

/** A checked batch, as plain data that a worker can be sent. */
export interface Plan {
  game: string;
  options: Options;
  files: Files;
  seed: string;
  games: number;
  /** The bot under test, and perhaps a rival. Each plays every seed. */
  contestants: Entrant[];
  /** By seat: who sits there in place of the contestant. Never seat 0, whose results count. */
  guests: Record<number, Entrant>;
  /** Ticks, or moves in a game with no clock. */
  cap: number;
  moveSeconds: number;
  workers: number;
  threads: boolean;
  trace: boolean;
  save?: string;
  log?: string;
}

export interface GameResult extends Result {
  seed: string;
  capped?: true;
  error?: string;
  /** The saved file. */
  replay?: string;
}

export interface ReplayFile {
  name: string;
  text: string;
}

/** All that was played on one seed. */
export interface Round {
  /** By contestant. */
  results: GameResult[];
  /** The first contestant's game, if it was not saved and may be among the worst losses. */
  unsaved?: ReplayFile;
}

/** The first game has the batch's own seed, so any game can be played again as a batch of one. */
export function seedOf(plan: Plan, index: number): string {
  return index === 0 ? plan.seed : `${plan.seed}-${index + 1}`;
}
