// Gathers what a backup holds from a `Store`.
import { errorText, InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { parseClass } from '../classes.ts';
import { parseStoredReport } from '../game-storage.ts';
import { gameOf, newestFirst } from '../ids.ts';
import { KeptFiles } from '../kept-files.ts';
import type { Folder, Store } from '../store.ts';
import type { Backup, Entry } from './file.ts';

export interface Collected {
  backup: Backup;
  /** The ids of what is damaged, or from a newer Tickcade, and so is left out. */
  unreadable: string[];
}

/** A folder that cannot be listed must not pass for an empty one. */
async function idsIn(store: Store, folder: Folder): Promise<string[]> {
  const names = await store.list(folder).catch((error) => {
    throw new InputError(
      msg('backup.cannotList', 'What is kept here cannot be read: {cause}.', {
        cause: errorText(error),
      }),
    );
  });
  return newestFirst(names, folder === 'classes' ? 'class' : undefined);
}

/** Throws `InputError`. */
export async function collect(store: Store): Promise<Collected> {
  const unreadable: string[] = [];
  async function all<T>(folder: Folder, read: (id: string) => Promise<T>): Promise<T[]> {
    const items: T[] = [];
    for (const id of await idsIn(store, folder)) {
      await read(id).then(
        (item) => items.push(item),
        () => unreadable.push(id),
      );
    }
    return items;
  }
  const entries = (folder: Folder, check: (stored: unknown) => unknown): Promise<Entry[]> =>
    all(folder, async (id) => {
      const stored = JSON.parse((await store.read(folder, id)) ?? '');
      check(stored);
      return { id, stored };
    });
  const backup = {
    made: new Date().toISOString(),
    kept: await all('kept', async (id) => {
      const { name, count, content } = await new KeptFiles(store, gameOf(id) ?? '').open(id);
      return { id, name, count, content };
    }),
    classes: await entries('classes', parseClass),
    reports: await entries('reports', parseStoredReport),
  };
  return { backup, unreadable };
}
