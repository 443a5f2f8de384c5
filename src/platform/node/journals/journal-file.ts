// One room's journal as a file of lines. An append reaches the system at once, which is enough to
// outlive the process. `sync` makes it outlive a power cut.

import fs from 'node:fs';
import { type FileHandle, open, rm } from 'node:fs/promises';
import type { Lease } from '../../../rooms/journal/store.ts';
import { renameFile } from '../files.ts';

export interface JournalFolder {
  /** Gives the file's path, once the folder is ours. Throws if it cannot be written. */
  prepare(code: string): Promise<string>;
  renamed(): void;
  forget(code: string): void;
}

/** A last line with no end was torn. Zeros are what a power cut leaves of unwritten blocks. */
export function readEntries(file: string): string[] {
  const [written] = fs.readFileSync(file, 'utf8').split('\0', 1);
  return written.split('\n').slice(0, -1);
}

export class JournalFile implements Lease {
  onLost?: () => void;
  private handle: FileHandle | undefined;
  private isUnsynced = false;
  /** Found between writes, and thrown by the next append. */
  private failure: unknown;

  constructor(
    private readonly folder: JournalFolder,
    private readonly code: string,
    private file?: string,
  ) {}

  append(entry: string): void {
    if (this.failure || !this.handle) throw this.failure;
    const line = `${entry}\n`;
    const written = fs.writeSync(this.handle.fd, line);
    // A full disk takes a part, and names the cause when it is given the rest.
    if (written < Buffer.byteLength(line)) {
      fs.appendFileSync(this.handle.fd, Buffer.from(line).subarray(written));
    }
    this.isUnsynced = true;
  }

  /** The draft is on the disk before it takes the journal's place. */
  async replace(entry: string): Promise<void> {
    await this.close();
    this.file = await this.folder.prepare(this.code);
    const draft = `${this.file}.draft`;
    try {
      this.handle = await open(draft, 'w', 0o600);
      await this.handle.writeFile(`${entry}\n`);
      await this.handle.datasync();
      renameFile(draft, this.file);
    } catch (error) {
      await this.close();
      await rm(draft, { force: true }).catch(() => {});
      throw error;
    }
    this.failure = undefined;
    this.folder.renamed();
  }

  sync(): Promise<void> | undefined {
    if (!this.isUnsynced) return undefined;
    this.isUnsynced = false;
    return this.handle?.datasync().catch((error) => this.fail(error));
  }

  fail(error: unknown): void {
    this.failure = error;
  }

  async release(): Promise<void> {
    await this.sync();
    await this.close();
    this.folder.forget(this.code);
  }

  /** The file goes at once, before anyone is told that the room has ended. */
  async remove(): Promise<void> {
    this.folder.forget(this.code);
    const closing = this.close();
    if (this.file) fs.rmSync(this.file, { force: true });
    await closing;
  }

  async setAside(): Promise<string> {
    const aside = `${this.file}.damaged`;
    renameFile(String(this.file), aside);
    this.folder.forget(this.code);
    return aside;
  }

  private async close(): Promise<void> {
    const { handle } = this;
    this.handle = undefined;
    await handle?.close().catch(() => {});
  }
}
