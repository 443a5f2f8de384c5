// Brings rooms back from their journals, and tells the operator of any that it cannot.

import { describeError } from '../../engine/errors.ts';
import { msg, type Text } from '../../engine/messages.ts';
import type { Files } from '../../engine/options.ts';
import { causeOf } from '../../platform/node/files.ts';
import type { RoomConfig } from '../../rooms/host/config.ts';
import { restoredConfig } from '../../rooms/host/restore.ts';
import { replayJournal, UnsupportedRoom } from '../../rooms/journal/format.ts';
import type { Journal } from '../../rooms/journal/journal.ts';
import { journalUnder } from '../../rooms/journal/keeping.ts';
import type { RoomStore } from '../../rooms/journal/store.ts';
import type { Registry } from '../../runtime/registry.ts';

interface StoredRoomsOptions {
  games: Registry;
  files?: Files;
  log?(line: Text): void;
}

export function cannotSave(error: unknown): Text {
  return msg(
    'serve.cannotSave',
    'Rooms cannot be saved: {cause}. Play goes on, but a restart would lose it.',
    { cause: causeOf(error) },
  );
}

export class StoredRooms {
  /** The codes of the rooms whose writes fail. */
  private readonly failing = new Set<string>();
  /** Rooms that this server cannot open. It leaves them to the others, and says so once. */
  private readonly leftAlone = new Set<string>();

  constructor(
    readonly store: RoomStore,
    private readonly options: StoredRoomsOptions,
  ) {}

  /** Claims a room, and gives what `build` makes of it. Gives nothing if it cannot be had. */
  async restore<Built>(
    code: string,
    build: (config: RoomConfig, journal: Journal) => Built,
  ): Promise<Built | undefined> {
    const { games, files, log } = this.options;
    const claim = !this.leftAlone.has(code) && (await this.store.claim(code));
    if (!claim) return undefined;
    try {
      const state = replayJournal(claim.entries);
      return build(await restoredConfig(state, games, files), journalUnder(claim.lease, state));
    } catch (error) {
      if (error instanceof UnsupportedRoom) {
        this.leftAlone.add(code);
        await claim.lease.release();
        this.noteLeftAlone(code, error.text);
        return undefined;
      }
      const values = { code, cause: describeError(error), place: await claim.lease.setAside() };
      log?.(
        msg(
          'serve.damagedJournal',
          'The journal of room {code} is damaged, and was moved to {place}. {cause}',
          values,
        ),
      );
      return undefined;
    }
  }

  noteLeftAlone(code: string, cause: Text): void {
    this.options.log?.(
      msg('serve.roomLeftAlone', 'Room {code} is kept, but not opened. {cause}', { code, cause }),
    );
  }

  /** A full disk fails every room, and is announced once. */
  savingChanged(code: string, error: unknown): void {
    const { failing, options } = this;
    if (error !== undefined) {
      if (failing.size === 0) options.log?.(cannotSave(error));
      failing.add(code);
    } else if (failing.delete(code) && failing.size === 0) {
      options.log?.(msg('serve.savingAgain', 'Rooms are being saved again.'));
    }
  }

  forget(code: string): void {
    this.failing.delete(code);
  }
}
