import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { type Files, fileFields } from '../../engine/options.ts';
import { quoted } from '../../engine/text.ts';
import type { Body } from './body.ts';
import { LIMITS, Refusal } from './limits.ts';
import type { Pool } from './pool.ts';

/** What one room's files take of the server's memory. */
export interface Share {
  bytes: number;
}

/** Reads the files that come with a new room, within one budget for the whole server. */
export class Uploads {
  private held = 0;

  constructor(private readonly pool: Pool) {}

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
        const limit = `${Math.ceil(most / 2 ** 20)} MB`;
        throw new Refusal(413, `${field.label}: the file is too large. A room takes ${limit}.`);
      }
      this.charge(share, size);
      const bytes = await body.bytes(size);
      const task = { game: game.id, kind: 'file', key, bytes } as const;
      const json = await this.pool.run<string>(sender, () => task);
      this.charge(share, json.length - size);
      files[key] = JSON.parse(json);
    }
    return files;
  }

  release(share: Share): void {
    this.charge(share, -share.bytes);
  }

  private charge(share: Share, bytes: number): void {
    if (bytes > 0 && this.held + bytes > LIMITS.allUploadBytes) {
      throw new Refusal(503, 'This server holds too many files. Try again later.');
    }
    this.held += bytes;
    share.bytes += bytes;
  }
}
