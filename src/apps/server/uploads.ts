// Reads the files that come for a room, within a budget of memory for each address and for all.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { msg } from '../../engine/messages.ts';
import { type Files, fileFields, parseSettings } from '../../engine/options.ts';
import { fileSize, quoted } from '../../engine/text.ts';
import type { RoomFiles } from '../../rooms/host/config.ts';
import type { CreateRequest } from '../../rooms/protocol.ts';
import type { TaskRunner } from '../../runtime/thread-pool.ts';
import type { AddressUsage } from './addresses.ts';
import { HttpError, type RequestBody } from './http.ts';
import { LIMITS } from './limits.ts';
import type { HeapGuard } from './memory.ts';
import { type FileTask, rejoin, type Sliced } from './slices.ts';

const MOST_FILE_NAME_LENGTH = 255;

interface Charge {
  sender: AddressUsage;
  bytes: number;
}

export class Uploads {
  /** A request's body is charged for its files until a room takes them over. */
  private readonly charges = new Map<object, Charge>();

  /** `serverFiles` go to any game with a file option of that key, unless a room brings its own. */
  constructor(
    private readonly pool: TaskRunner<FileTask>,
    private readonly memory: HeapGuard,
    private readonly serverFiles: Files = {},
  ) {}

  /** One `sender` has one file read at a time. */
  async read(
    game: Game,
    request: Pick<CreateRequest, 'files' | 'fileSettings' | 'fileNames'>,
    body: RequestBody,
    sender: AddressUsage,
  ): Promise<RoomFiles> {
    const { files: sizes = {}, fileSettings, fileNames = {} } = request;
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
      this.charge(body, sender, size);
      const task: FileTask = {
        kind: 'file',
        game: game.id,
        key,
        settings: parseSettings(field, fileSettings),
        bytes: await body.bytes(size),
      };
      const sliced = await this.pool.run<Sliced>(sender, () => task, sender);
      this.charge(body, sender, sliced.length - size);
      files[key] = await rejoin(sliced, () =>
        nextTurn().then(() => this.memory.requireSpare(sender)),
      );
    }
    const lent = fields.filter(({ key }) => this.serverFiles[key] && !(key in files));
    for (const { key } of lent) files[key] = this.serverFiles[key];
    const named = Object.keys(sizes).filter((key) => fileNames[key]);
    const names = named.map((key) => [key, fileNames[key].slice(0, MOST_FILE_NAME_LENGTH)]);
    return { files, ownsFiles: lent.length === 0, fileNames: Object.fromEntries(names) };
  }

  /** The room is now charged for the body's files, in place of those that it had. */
  transfer(body: RequestBody, room: object): void {
    const charge = this.charges.get(body);
    this.release(room);
    this.release(body);
    if (charge) this.charges.set(room, charge);
  }

  /** For a restored room, which is never refused. */
  adopt(room: object, sender: AddressUsage, files: Files): void {
    this.charges.set(room, { sender, bytes: JSON.stringify(files).length });
  }

  release(holder: object): void {
    this.charges.delete(holder);
  }

  private charge(body: RequestBody, sender: AddressUsage, bytes: number): void {
    if (bytes > 0) this.requireSpace(sender, bytes);
    this.charges.set(body, { sender, bytes: (this.charges.get(body)?.bytes ?? 0) + bytes });
  }

  private requireSpace(sender: AddressUsage, bytes: number): void {
    const all = [...this.charges.values()];
    const own = all.filter((charge) => charge.sender === sender);
    const totalWith = (held: Charge[]): number => held.reduce((sum, one) => sum + one.bytes, bytes);
    if (totalWith(own) > LIMITS.uploadBytesPerAddress) {
      throw new HttpError(
        429,
        msg(
          'server.tooManyOwnFiles',
          'The rooms of one address can hold {limit} of files. Close one, or use a smaller file.',
          { limit: fileSize(LIMITS.uploadBytesPerAddress) },
        ),
      );
    }
    if (totalWith(all) > LIMITS.allUploadBytes && !sender.isOwnMachine) {
      throw new HttpError(
        503,
        msg('server.tooManyFiles', 'This server holds too many files. Try again later.'),
      );
    }
  }
}
