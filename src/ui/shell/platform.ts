import type { Scheduler } from '../../engine/actors.ts';
import type { Match } from '../../engine/match.ts';
import type { SpawnJobThread } from '../../runtime/worker-jobs.ts';
import type { SettingsStore } from '../../storage/settings.ts';
import type { Store } from '../../storage/store.ts';
import type { RoomPlatform } from '../pages/rooms/platform.ts';
import type { Speaker } from '../sound/speaker.ts';

/** What the shell needs from a terminal or a browser. */
export interface Platform {
  kind: 'terminal' | 'web';
  settings: SettingsStore;
  store: Store;
  rooms: RoomPlatform;
  speaker: Speaker;
  spawnJobThread: SpawnJobThread;
  /** Makes a game's board drawable. */
  loadPainter(gameId: string): Promise<void>;
  /** Calls back once, in about `ms`. Returns a way to cancel. */
  after(ms: number, callback: () => void): () => void;
  redraw(): void;
  /** Hands the player a file, and says where it went. Throws `InputError`. */
  exportFile(name: string, content: string | Uint8Array): string;
  /** Gives a match's actors threads of their own, if that was asked for. */
  schedulerFor?(match: Match): Promise<Scheduler | undefined>;
  /** A page cannot quit. */
  quit?(): void;
  log?(ms: number, text: string): void;
}
