// What the shell needs from a terminal or a browser. Each app in src/apps brings one `Platform`.
import type { Scheduler } from '../../engine/actors.ts';
import type { Match } from '../../engine/match.ts';
import type { RoomTransport } from '../../rooms/client/transport.ts';
import type { Ticket } from '../../rooms/protocol.ts';
import type { SpawnJobThread } from '../../runtime/worker-jobs.ts';
import type { SettingsStore } from '../../storage/settings.ts';
import type { Store } from '../../storage/store.ts';
import type { LanguageSource } from '../languages.ts';
import type { Tune } from '../sound/tune.ts';

export interface Platform {
  kind: 'terminal' | 'web';
  settings: SettingsStore;
  store: Store;
  languages: LanguageSource;
  rooms: RoomPlatform;
  speaker: Speaker;
  spawnJobThread: SpawnJobThread;
  /** Whether those threads can be given a `SharedArrayBuffer`. */
  sharesMemory?: boolean;
  /** Calls back once, in about `ms`. Returns a way to cancel. */
  after(ms: number, callback: () => void): () => void;
  redraw(): void;
  /** The room that a board would get now, in the units of `BoardSpace`. */
  boardSize(): { width: number; height: number };
  /** Hands the player a file, and says where it went. Throws `InputError`. */
  exportFile(name: string, content: string | Uint8Array): string;
  /** Gives a match's actors threads of their own, if that was asked for. */
  schedulerFor?(match: Match): Promise<Scheduler | undefined>;
  /** A page cannot quit. */
  quit?(): void;
  log?(ms: number, text: string): void;
}

/** Where a seat's ticket waits while its page reloads or its process is gone. */
export interface TicketStore {
  hold(ticket: Ticket | undefined): void;
  /** A ticket for this room that no other open page or running process is using. */
  claim(server: string, code: string): Ticket | undefined;
  /** One text for the whole device, which lists the seats that it has had. */
  readRecent(): string | undefined;
  writeRecent(text: string): void;
}

/** What rooms need from a terminal or a browser. */
export interface RoomPlatform {
  /** Where a bare code is looked up. */
  server: string;
  /** From the link that opened this page. */
  linkKey?: string;
  tickets: TicketStore;
  transport(): Promise<RoomTransport>;
  /** Starts a server of our own, if it is not running yet, and gives its address. */
  startServer?(lan: boolean): Promise<string>;
  /** Gives, once, the codes of the rooms that our own server brought back after we were killed. */
  takeRestored?(): string[];
}

/** A platform's way to make sound. Volumes run from 0 to 1. */
export interface Speaker {
  available(): boolean;
  play(effect: Tune, volume: number): void;
  /** Repeats the music until the next call. With none, falls silent. */
  loop(music: Tune | undefined, volume: number): void;
}
