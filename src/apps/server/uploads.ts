// Reads the files that come for a room, within one budget of memory for the whole server.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { msg } from '../../engine/messages.ts';
import { type Files, fileFields } from '../../engine/options.ts';
import { fileSize, quoted } from '../../engine/text.ts';
import type { RoomFiles } from '../../rooms/host/config.ts';
import type { MemoryGuard } from '../../rooms/host/environment.ts';
import type { TaskRunner } from '../../runtime/thread-pool.ts';
import { HttpError, type RequestBody } from './http.ts';
import { LIMITS } from './limits.ts';
import { type FileTask, rejoin, type Sliced } from './slices.ts';

export class Uploads {
  /** A request's body is charged for its files until a room takes them over. */
  private readonly charges = new WeakMap<object, number>();
  private total = 0;

  /** `serverFiles` go to any game with a file option of that key, unless a room brings its own. */
  constructor(
    private readonly pool: TaskRunner<FileTask>,
    private readonly memory: MemoryGuard,
    private readonly serverFiles: Files = {},
  ) {}

  /** One `sender` has one file read at a time. */
  async read(
    game: Game,
    sizes: Readonly<Record<string, number>>,
    body: RequestBody,
    sender: object,
  ): Promise<RoomFiles> {
    const fields = fileFields(game.options);
    const files: Record<string, unknown> = {};
    for (const [key, size] of Object.entries(sizes)) {
      const field = fields.find((candidate) => candidate.key === key);
      if (!field) {
        throw new InputError(
          msg('server.noSuchFile', '{game} takes no file called {key}.', {
            game: game.id,
            key: quoted(key),
          }),
        );
      }
      const most = Math.min(field.maxBytes, LIMITS.uploadBytes);
      if (size > most) {
        throw new HttpError(
          413,
          msg('server.fileTooLarge', '{label}: the file is too large. A room takes {limit}.', {
            label: field.label,
            limit: fileSize(most),
          }),
        );
      }
      this.charge(body, size);
      const task: FileTask = { kind: 'file', game: game.id, key, bytes: await body.bytes(size) };
      const sliced = await this.pool.run<Sliced>(sender, () => task);
      this.charge(body, sliced.length - size);
      files[key] = await rejoin(sliced, () => nextTurn().then(() => this.memory.requireSpare()));
    }
    const lent = fields.filter(({ key }) => this.serverFiles[key] && !(key in files));
    for (const { key } of lent) files[key] = this.serverFiles[key];
    return { files, ownsFiles: lent.length === 0 };
  }

  /** The room is now charged for the body's files, in place of those that it had. */
  transfer(body: RequestBody, room: object): void {
    this.release(room);
    this.charges.set(room, this.charges.get(body) ?? 0);
    this.charges.delete(body);
  }

  release(holder: object): void {
    this.total -= this.charges.get(holder) ?? 0;
    this.charges.delete(holder);
  }

  private charge(body: RequestBody, bytes: number): void {
    if (bytes > 0 && this.total + bytes > LIMITS.allUploadBytes) {
      throw new HttpError(
        503,
        msg('server.tooManyFiles', 'This server holds too many files. Try again later.'),
      );
    }
    this.total += bytes;
    this.charges.set(body, (this.charges.get(body) ?? 0) + bytes);
  }
}
