import { setImmediate as nextTurn } from 'node:timers/promises';
import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { english } from '../../engine/messages.ts';
import { type Files, fileFields } from '../../engine/options.ts';
import { fileSize, quoted } from '../../engine/text.ts';
import type { TaskRunner } from '../../runtime/thread-pool.ts';
import type { Body } from './http.ts';
import { LIMITS, Refusal } from './limits.ts';
import type { Memory } from './memory.ts';
import { type FileTask, rejoin, type Sliced } from './slices.ts';

/** What one room's files take of the server's memory. */
export interface Share {
  bytes: number;
}

/** Reads the files that come for a room, within one budget for the whole server. */
export class Uploads {
  private held = 0;

  constructor(
    private readonly pool: TaskRunner<FileTask>,
    private readonly memory: Memory,
  ) {}

  async read(
    game: Game,
    sizes: Readonly<Record<string, number>>,
    body: Body,
    share: Share,
    sender: object,
  ): Promise<Files> {
    const files: Record<string, unknown> = {};
    for (const [key, size] of Object.entries(sizes)) {
      const field = fileFields(game.options).find((candidate) => candidate.key === key);
      if (!field) throw new InputError(`${game.id} takes no file called ${quoted(key)}.`);
      const most = Math.min(field.maxBytes, LIMITS.uploadBytes);
      if (size > most) {
        const limit = english(fileSize(most));
        throw new Refusal(
          413,
          `${english(field.label)}: the file is too large. A room takes ${limit}.`,
        );
      }
      this.charge(share, size);
      const bytes = await body.bytes(size);
      const task = { game: game.id, kind: 'file', key, bytes } as const;
      const sliced = await this.pool.run<Sliced>(sender, () => task);
      this.charge(share, sliced.length - size);
      files[key] = await rejoin(sliced, () => this.letRoomsRun());
    }
    return files;
  }

  release(share: Share): void {
    this.charge(share, -share.bytes);
  }

  private async letRoomsRun(): Promise<void> {
    await nextTurn();
    this.memory.requireSpare();
  }

  private charge(share: Share, bytes: number): void {
    if (bytes > 0 && this.held + bytes > LIMITS.allUploadBytes) {
      throw new Refusal(503, 'This server holds too many files. Try again later.');
    }
    this.held += bytes;
    share.bytes += bytes;
  }
}
