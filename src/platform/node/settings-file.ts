import fs from 'node:fs';
import path from 'node:path';
import type { SettingsStore } from '../../storage/settings.ts';
import { plainly, readIfPresent, writeAtomically } from './files.ts';

export function settingsFile(folder: string): SettingsStore {
  const file = path.join(folder, 'settings.json');
  return {
    read: () => plainly(() => readIfPresent(file)),
    write: (text) => plainly(() => writeAtomically(file, text)),
    setAside: () => {
      const name = `settings.damaged-${Date.now()}.json`;
      plainly(() => fs.renameSync(file, path.join(folder, name)));
      return name;
    },
  };
}
