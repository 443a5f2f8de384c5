// Where a server's journals are: `rooms/NAME-PORT` in the data folder.

import path from 'node:path';
import { dataFolder, namesIn } from '../files.ts';

export const JOURNAL_EXTENSION = '.jsonl';

const root = (): string => path.join(dataFolder(), 'rooms');

export function journalFolder(name: string, port: number): string {
  return path.join(root(), `${name.replace(/[^\w.-]/g, '_')}-${port}`);
}

/** The codes of the rooms in a folder. */
export function journalsIn(folder: string): string[] {
  const journals = namesIn(folder).filter((name) => name.endsWith(JOURNAL_EXTENSION));
  return journals.map((name) => path.basename(name, JOURNAL_EXTENSION));
}

/** The ports on which servers of this name have rooms. */
export function portsWithRooms(name: string): number[] {
  const ports = namesIn(root()).map((folder) => Number(folder.split('-').at(-1)));
  return [...new Set(ports)].filter((port) => journalsIn(journalFolder(name, port)).length > 0);
}
