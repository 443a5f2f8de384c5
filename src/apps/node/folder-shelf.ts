import fs from 'node:fs';
import path from 'node:path';
import type { Folder, Shelf } from '../../ui/archive/shelf.ts';
import { plainly, readIfPresent, writeAtomically } from './files.ts';

const EXTENSION = '.json';

export function shelfFile(root: string, folder: Folder, name: string): string {
  return path.join(root, folder, name + EXTENSION);
}

/** One file for each text. The work is synchronous, so it also gets done in an exit handler. */
export function folderShelf(root: string): Shelf {
  return {
    list: async (folder) =>
      fs
        .readdirSync(path.join(root, folder))
        .filter((file) => file.endsWith(EXTENSION))
        .map((file) => file.slice(0, -EXTENSION.length)),
    read: async (folder, name) => plainly(() => readIfPresent(shelfFile(root, folder, name))),
    // A save is written during play, which must not wait for a disk.
    write: async (folder, name, text) =>
      plainly(() => writeAtomically(shelfFile(root, folder, name), text, folder !== 'saves')),
    remove: async (folder, name) =>
      plainly(() => fs.rmSync(shelfFile(root, folder, name), { force: true })),
  };
}
