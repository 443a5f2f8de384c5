// The browser's `Store`: IndexedDB, with an object store for each folder.
import { FOLDERS, type Folder, type Store } from '../../storage/store.ts';

type Operation<T> = (store: IDBObjectStore) => IDBRequest<T>;

const DATABASE_VERSION = 2;

/**
 * A new folder gets a database of its own. Raising the version instead would wait for every old
 * tab to close, and would then lock out an old copy that the browser keeps for offline use.
 */
function databaseOf(folder: Folder): string {
  return folder === 'kept' || folder === 'classes' ? 'tickcade-kept' : 'tickcade';
}

function openDatabase(name: string): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, DATABASE_VERSION);
    request.onupgradeneeded = () => {
      const database = request.result;
      const missing = FOLDERS.filter(
        (folder) => databaseOf(folder) === name && !database.objectStoreNames.contains(folder),
      );
      for (const folder of missing) database.createObjectStore(folder);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export function databaseStore(): Store {
  const openings = new Map<string, Promise<IDBDatabase>>();

  async function run<T>(folder: Folder, mode: IDBTransactionMode, use: Operation<T>): Promise<T> {
    const name = databaseOf(folder);
    const opening = openings.get(name) ?? openDatabase(name);
    openings.set(name, opening);
    const transaction = (await opening).transaction(folder, mode);
    const request = use(transaction.objectStore(folder));
    // Not left to commit by itself: the page may be closing.
    transaction.commit();
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  return {
    list: async (folder) => (await run(folder, 'readonly', (s) => s.getAllKeys())).map(String),
    read: (folder, name) => run(folder, 'readonly', (store) => store.get(name)),
    write: async (folder, name, text) => {
      await run(folder, 'readwrite', (store) => store.put(text, name));
    },
    remove: (folder, name) => run(folder, 'readwrite', (store) => store.delete(name)),
  };
}
