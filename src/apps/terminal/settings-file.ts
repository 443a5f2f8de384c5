import fs from 'node:fs';
import path from 'node:path';
import type { SettingsStore } from '../../ui/shell/settings.ts';
import { causeOf, codeOf, writeAtomically } from '../node/files.ts';

function plainly<T>(operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw new Error(causeOf(error));
  }
}

function readIfPresent(file: string): string | undefined {
  try {
    return fs.readFileSync(file, 'utf8');
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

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
