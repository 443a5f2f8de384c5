// Says which process owns a folder of journals. The owner touches the file `owner.N`, where N is
// its fencing number. Process ids alone would not do: they are reused, and containers share them.

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../files.ts';
import { isRunning } from '../ticket-files.ts';

const SILENCE_MS = 3000;
const POLL_MS = 100;

function lockFile(folder: string, fence: number): string {
  return path.join(folder, `owner.${fence}`);
}

function latestFence(folder: string): number {
  const numbers = fs.readdirSync(folder).map((name) => /^owner\.(\d+)$/.exec(name)?.[1] ?? 0);
  return Math.max(0, ...numbers.map(Number));
}

/** Where the process id does not settle it, this waits for the owner's next touch. */
async function isHeld(file: string): Promise<boolean> {
  const touchedAt = (): number => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const first = touchedAt();
  if (first === 0) return false;
  const [pid, machine] = fs.readFileSync(file, 'utf8').split(' ');
  if (machine === os.hostname() && !isRunning(Number(pid))) return false;
  const until = Math.min(first, Date.now()) + SILENCE_MS;
  while (Date.now() < until && touchedAt() === first) await sleep(POLL_MS);
  return touchedAt() > first;
}

export class FolderLock {
  private constructor(
    readonly folder: string,
    private readonly fence: number,
  ) {}

  /** Gives nothing if a live process has it. */
  static async take(folder: string): Promise<FolderLock | undefined> {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    const last = latestFence(folder);
    if (await isHeld(lockFile(folder, last))) return undefined;
    const lock = new FolderLock(folder, last + 1);
    try {
      fs.writeFileSync(lock.file, '', { flag: 'wx', mode: 0o600 });
    } catch (error) {
      if (codeOf(error) === 'EEXIST') return undefined;
      throw error;
    }
    fs.rmSync(lockFile(folder, last), { force: true });
    // A full disk still takes an empty file, and the lock works without these words.
    await fs.promises.writeFile(lock.file, `${process.pid} ${os.hostname()}`).catch(() => {});
    return lock;
  }

  private get file(): string {
    return lockFile(this.folder, this.fence);
  }

  /** Shows that we are alive. */
  touch(): 'held' | 'taken' | 'deleted' {
    try {
      fs.utimesSync(this.file, new Date(), new Date());
      return 'held';
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') return 'held';
      return fs.existsSync(this.folder) && latestFence(this.folder) > 0 ? 'taken' : 'deleted';
    }
  }

  release(): void {
    fs.rmSync(this.file, { force: true });
  }
}
