// All that a room needs from the program that hosts it.
import type { Text } from '../../engine/messages.ts';
import type { Files } from '../../engine/options.ts';
import type { TaskRunner } from '../../runtime/thread-pool.ts';
import type { JobTask } from '../../runtime/worker-jobs.ts';
import type { ServerMessage } from '../protocol.ts';
import type { BotTask } from './bots.ts';

/** The way to one person's client. */
export interface Connection {
  send(sent: ServerMessage): void;
  /** With a reason the client stays away. Without one it comes back. */
  close(reason?: Text): void;
}

export interface MemoryGuard {
  /** Called before taking on anything new. Throws `InputError` if memory is short. */
  requireSpare(): void;
  /** Whether a match that keeps growing must be ended. */
  readonly isExhausted: boolean;
}

export interface RoomEnvironment {
  pool: TaskRunner<JobTask | BotTask>;
  memory: MemoryGuard;
  /** The files that the server lends to rooms, by option key. */
  serverFiles?: Files;
  lanUrl: string | null;
  otherLanUrls?: string[];
  /** Calls back as soon as the input that is waiting has been read. */
  defer(callback: () => void): void;
  onFault(error: unknown): void;
  /** A room's journal has begun to fail with `error`, or works again. */
  onSavingChanged?(code: string, error: unknown): void;
}
