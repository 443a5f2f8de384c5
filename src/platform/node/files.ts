import fs from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';
import { describeError, InputError } from '../../engine/errors.ts';
import { msg, type Text } from '../../engine/messages.ts';
import { decodeText, fileTooLarge } from '../../engine/text.ts';

const CAUSES: Readonly<Record<string, Text>> = {
  ENOENT: msg('file.missing', 'no such file or folder'),
  EACCES: msg('file.denied', 'permission denied'),
  EPERM: msg('file.denied', 'permission denied'),
  EISDIR: msg('file.isFolder', 'it is a folder'),
  ENOTDIR: msg('file.notFolder', 'part of the path is not a folder'),
  EEXIST: msg('file.exists', 'a file is in the way'),
  EROFS: msg('file.readOnly', 'the disk is read-only'),
  ENOSPC: msg('file.diskFull', 'the disk is full'),
};

/** What Windows answers while a virus scanner or an indexer has a file open. */
const HELD_CODES = ['EPERM', 'EACCES', 'EBUSY'];
const RENAME_PAUSES_MS = [5, 10, 20, 40, 80, 160, 320, 320];

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Why a file operation failed, in plain words. */
export function causeOf(error: unknown): Text {
  return CAUSES[codeOf(error) ?? ''] ?? describeError(error);
}

/** Rethrows a failure with its cause in plain words. */
export function plainly<T>(operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw new InputError(causeOf(error));
  }
}

export function cannotRead(file: string, error: unknown): InputError {
  const values = { file, cause: causeOf(error) };
  return new InputError(msg('file.cannotRead', 'Cannot read {file}: {cause}.', values));
}

export function cannotWrite(file: string, error: unknown): InputError {
  const values = { file, cause: causeOf(error) };
  return new InputError(msg('file.cannotWrite', 'Cannot write {file}: {cause}.', values));
}

/** An editor may have saved the file with a byte-order mark, or as UTF-16. */
export function readIfPresent(file: string): string | undefined {
  try {
    return decodeText(fs.readFileSync(file));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** Nothing for a folder that cannot be read. */
export function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}

export function dataFolder(): string {
  return process.env.TICKCADE_HOME || envPaths('tickcade', { suffix: '' }).data;
}

/** A pipe or a device does not tell its size, and is read in pieces until it passes the limit. */
function readStream(descriptor: number, maxBytes: number): Buffer | undefined {
  const piece = Buffer.allocUnsafe(1 << 16);
  const pieces: Buffer[] = [];
  for (let total = 0; total <= maxBytes; ) {
    const length = fs.readSync(descriptor, piece);
    if (length === 0) return Buffer.concat(pieces);
    pieces.push(Buffer.from(piece.subarray(0, length)));
    total += length;
  }
  return undefined;
}

/** Gives nothing for a file past the limit. */
function readWithin(file: string, maxBytes: number): Buffer | undefined {
  const descriptor = fs.openSync(file, 'r');
  try {
    const stats = fs.fstatSync(descriptor);
    if (!stats.isFile() || stats.size === 0) return readStream(descriptor, maxBytes);
    return stats.size > maxBytes ? undefined : fs.readFileSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** A file that the user named. Throws `InputError`. */
export function readUserFile(file: string, maxBytes: number): Uint8Array {
  let bytes: Buffer | undefined;
  try {
    bytes = readWithin(file, maxBytes);
  } catch (error) {
    throw cannotRead(file, error);
  }
  if (bytes) return bytes;
  throw fileTooLarge(file, maxBytes);
}

/** Waits up to a second for a file that is held. It blocks, so that it works in an exit handler. */
export function renameFile(from: string, to: string): void {
  for (const pause of RENAME_PAUSES_MS) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      if (process.platform !== 'win32' || !HELD_CODES.includes(codeOf(error) ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  fs.renameSync(from, to);
}

/**
 * A reader sees the old content or the new, whenever this process dies. `flush` waits for the disk,
 * so that it also holds through a power cut.
 */
export function writeAtomically(file: string, content: string | Uint8Array, flush = false): void {
  const draft = `${file}.${process.pid}.tmp`;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  try {
    fs.writeFileSync(draft, content, { flush });
    renameFile(draft, file);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}

/** A file that the user named. Throws `InputError`. */
export function writeUserFile(file: string, content: string | Uint8Array): void {
  try {
    // A folder that is missing was most likely mistyped, so it is not made.
    fs.accessSync(path.dirname(file));
    // Renaming over a device, a pipe or a link would replace it.
    const isSpecial = fs.lstatSync(file, { throwIfNoEntry: false })?.isFile() === false;
    if (isSpecial) fs.writeFileSync(file, content);
    else writeAtomically(file, content);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}
