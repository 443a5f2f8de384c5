// Files that a player opens and saves from a menu, where no shell stands in between.

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { ReadBeside } from '../../engine/options.ts';
import { t } from '../../ui/language.ts';
import { readUserFile, writeUserFile } from './files.ts';
import { filesBeside } from './files-beside.ts';

export function readTypedPath(
  typed: string,
  maxBytes: number,
): { bytes: Uint8Array; readBeside: ReadBeside } {
  const file = typed.replace(/^~(?=[\\/])/, () => os.homedir());
  return { bytes: readUserFile(file, maxBytes), readBeside: filesBeside(file) };
}

/** The player did not choose the name, and an earlier file may be one that they have filled in. */
export function unusedName(wanted: string): string {
  const { dir, name, ext } = path.parse(wanted);
  let file = wanted;
  for (let copy = 2; fs.existsSync(file); copy++) {
    file = path.join(dir, `${name}-${copy}${ext}`);
  }
  return file;
}

/** Whether replacing it would lose anything. */
export function hasContent(file: string): boolean {
  return fs.existsSync(file) && fs.statSync(file).isFile() && fs.statSync(file).size > 0;
}

/** Copies `a.csv` to `a-old.csv`, if it holds anything, and gives the copy's name. */
export function keepCopy(file: string): string | undefined {
  if (!hasContent(file)) return undefined;
  const { dir, name, ext } = path.parse(file);
  const copy = unusedName(path.join(dir, `${name}-old${ext}`));
  writeUserFile(copy, readUserFile(file, fs.statSync(file).size));
  return copy;
}

export function exportFile(name: string, content: string | Uint8Array): string {
  const file = unusedName(path.resolve(name));
  writeUserFile(file, content);
  return t('file.saved', 'Saved as {file}', { file });
}
