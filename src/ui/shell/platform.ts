import type { GameEvent } from '../../engine/game.ts';
import type { SpawnJobThread } from '../drivers/worker-jobs.ts';
import type { Speaker } from '../sound/speaker.ts';
import type { SettingsStore } from './settings.ts';

/** What the shell needs from a terminal or a browser. */
export interface Platform {
  kind: 'terminal' | 'web';
  settings: SettingsStore;
  speaker: Speaker;
  spawnJobThread: SpawnJobThread;
  /** Makes a game's board drawable. */
  loadPainter(gameId: string): Promise<void>;
  /** Calls back once, in about `ms`. Returns a way to cancel. */
  after(ms: number, callback: () => void): () => void;
  redraw(): void;
  /** A page cannot quit. */
  quit?(): void;
  log?(ms: number, event: GameEvent): void;
}
