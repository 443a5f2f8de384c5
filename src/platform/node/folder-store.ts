import fs from 'node:fs';
import path from 'node:path';
import type { SettingsStore } from '../../storage/settings.ts';
import type { Folder, Store } from '../../storage/store.ts';
import { codeOf, plainly, readIfPresent, renameFile, writeAtomically } from './files.ts';

const EXTENSION = '.json';

export function storeFile(root: string, folder: Folder, name: string): string {
  return path.join(root, folder, name + EXTENSION);
}

/** A folder is made by its first write. */
function filesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return [];
    throw error;
  }
}

/** One file for each text. The work is synchronous, so it also gets done in an exit handler. */
export function folderStore(root: string): Store {
  return {
    list: async (folder) =>
      plainly(() => filesIn(path.join(root, folder)))
        .filter((file) => file.endsWith(EXTENSION))
        .map((file) => file.slice(0, -EXTENSION.length)),
    read: async (folder, name) => plainly(() => readIfPresent(storeFile(root, folder, name))),
    // A save is written during play, which must not wait for a disk.
    write: async (folder, name, text) =>
      plainly(() => writeAtomically(storeFile(root, folder, name), text, folder !== 'saves')),
    remove: async (folder, name) =>
      plainly(() => fs.rmSync(storeFile(root, folder, name), { force: true })),
  };
}

export function settingsFile(folder: string): SettingsStore {
  const file = path.join(folder, 'settings.json');
  return {
    read: () => plainly(() => readIfPresent(file)),
    write: (text) => plainly(() => writeAtomically(file, text)),
    setAside: () => {
      const name = `settings.damaged-${Date.now()}.json`;
      plainly(() => renameFile(file, path.join(folder, name)));
      return name;
    },
  };
}
