// Journals as files. Each server has a folder of its own, named after where clients find it, so a
// server that starts again finds its rooms and no others.

import fs from 'node:fs';
import path from 'node:path';
import { replayJournal } from '../../../rooms/journal/format.ts';
import { keptUntil } from '../../../rooms/journal/keeping.ts';
import type { Claim, Lease, RoomStore } from '../../../rooms/journal/store.ts';
import { namesIn } from '../files.ts';
import { FolderLock } from './folder-lock.ts';
import { JOURNAL_EXTENSION, journalsIn } from './folders.ts';
import { JournalFile, type JournalFolder, readEntries } from './journal-file.ts';

/** With the time that the disk takes, a power cut loses at most a second. */
const SYNC_MS = 800;
export const STALE_MS = 30 * 24 * 60 * 60_000;

/** Whether it is the journal of a room that stays open until a date, and is still needed. */
function isKept(file: string): boolean {
  try {
    return (keptUntil(replayJournal(readEntries(file))) ?? 0) > Date.now();
  } catch {
    return false;
  }
}

/** Any server's, since the one that wrote them may never run again. */
function deleteStaleFiles(root: string): void {
  const isStale = (file: string): boolean =>
    Date.now() - fs.statSync(file).mtimeMs > STALE_MS && !isKept(file);
  for (const name of namesIn(root)) {
    try {
      const folder = path.join(root, name);
      const files = namesIn(folder).map((file) => path.join(folder, file));
      const stale = files.filter(isStale);
      for (const file of stale) fs.rmSync(file);
      if (stale.length > 0) fs.rmdirSync(folder);
    } catch {
      // It is still in use, or the disk is read-only.
    }
  }
}

/** Windows cannot do it, and does not need it. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await fs.promises.open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}

export class FileRoomStore implements RoomStore, JournalFolder {
  private readonly held = new Map<string, JournalFile>();
  private lock: FolderLock | undefined;
  private locking: Promise<FolderLock> | undefined;
  private readonly timer = setInterval(() => this.upkeep(), SYNC_MS).unref();
  private isSyncing = false;
  private haveNamesChanged = false;

  private constructor(private readonly usualFolder: string) {}

  /** A folder that cannot be written is still read, and is tried again at each `replace`. */
  static async open(folder: string, onFailure: (error: unknown) => void): Promise<FileRoomStore> {
    deleteStaleFiles(path.dirname(folder));
    const store = new FileRoomStore(folder);
    await store.locked().catch(onFailure);
    return store;
  }

  private get folder(): string {
    return this.lock?.folder ?? this.usualFolder;
  }

  async create(code: string): Promise<Lease | undefined> {
    if (this.held.has(code) || fs.existsSync(this.fileOf(code))) return undefined;
    return this.hold(code);
  }

  async claim(code: string): Promise<Claim | undefined> {
    const file = this.fileOf(code);
    if (this.held.has(code) || !fs.existsSync(file)) return undefined;
    return { entries: readEntries(file), lease: this.hold(code, file) };
  }

  async unowned(): Promise<string[]> {
    return journalsIn(this.folder).filter((code) => !this.held.has(code));
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await syncFolder(this.folder).catch(() => {});
    try {
      this.lock?.release();
      fs.rmdirSync(this.folder);
    } catch {
      // It holds rooms for the next server.
    }
  }

  async prepare(code: string): Promise<string> {
    await this.locked();
    return this.fileOf(code);
  }

  renamed(): void {
    this.haveNamesChanged = true;
  }

  forget(code: string): void {
    this.held.delete(code);
    this.renamed();
  }

  private fileOf(code: string): string {
    return path.join(this.folder, `${code}${JOURNAL_EXTENSION}`);
  }

  private hold(code: string, file?: string): JournalFile {
    const journal = new JournalFile(this, code, file);
    this.held.set(code, journal);
    return journal;
  }

  private locked(): Promise<FolderLock> {
    this.locking ??= this.takeFolder().catch((error) => {
      this.locking = undefined;
      throw error;
    });
    return this.locking;
  }

  /** Servers on two machines can have one port and one data folder. The later gets `NAME+2`. */
  private async takeFolder(): Promise<FolderLock> {
    this.lock = await FolderLock.take(this.usualFolder);
    for (let count = 2; !this.lock; count++) {
      this.lock = await FolderLock.take(`${this.usualFolder}+${count}`);
    }
    return this.lock;
  }

  private upkeep(): void {
    const standing = this.lock?.touch() ?? 'held';
    if (standing !== 'held') this.loseFolder(standing);
    if (!this.isSyncing) this.sync();
  }

  private loseFolder(how: 'taken' | 'deleted'): void {
    this.lock = undefined;
    this.locking = undefined;
    for (const journal of this.held.values()) {
      if (how === 'deleted') journal.fail(new Error('its folder was deleted'));
      else {
        journal.onLost?.();
        journal.release();
      }
    }
  }

  private async sync(): Promise<void> {
    this.isSyncing = true;
    const syncs = [...this.held.values()].map((journal) => journal.sync());
    if (this.haveNamesChanged) syncs.push(syncFolder(this.folder).catch(() => {}));
    this.haveNamesChanged = false;
    await Promise.all(syncs);
    this.isSyncing = false;
  }
}
