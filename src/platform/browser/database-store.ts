// The browser's `Store`: IndexedDB, with an object store for each folder.
import { FOLDERS, type Folder, type Store } from '../../storage/store.ts';

type Operation<T> = (store: IDBObjectStore) => IDBRequest<T>;

const DATABASE_VERSION = 2;
/** What someone would miss most. Some browsers ask before they agree, so a player is spared. */
const WORTH_PERSISTING: readonly Folder[] = ['kept', 'classes', 'reports'];

/**
 * A new folder gets a database of its own. Raising the version instead would wait for every old
 * tab to close, and would then lock out an old copy that the browser keeps for offline use.
 */
function databaseOf(folder: Folder): string {
  return folder === 'kept' || folder === 'classes' ? `tickcade-${folder}` : 'tickcade';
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
    request.onsuccess = () => {
      const database = request.result;
      // Or deleting it would wait for this tab.
      database.onversionchange = () => database.close();
      resolve(database);
    };
    request.onerror = () => reject(request.error);
  });
}

function finish<T>(transaction: IDBTransaction, request: IDBRequest<T>): Promise<T> {
  // Not left to commit by itself: the page may be closing.
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => {
      // Safari can lose a connection without closing it. The next use opens another.
      transaction.db.close();
      reject(transaction.error);
    };
  });
}

export function databaseStore(): Store {
  const openings = new Map<string, Promise<IDBDatabase>>();
  let hasAskedToPersist = false;

  /** A browser may close a database at any time, so one that is closed or did not open is opened again. */
  async function run<T>(
    folder: Folder,
    mode: IDBTransactionMode,
    use: Operation<T>,
    mayRetry = true,
  ): Promise<T> {
    const name = databaseOf(folder);
    const opening = openings.get(name) ?? openDatabase(name);
    openings.set(name, opening);
    try {
      const transaction = (await opening).transaction(folder, mode);
      // Not awaited: a write that fails late is not tried again, or it could undo a later one.
      return finish(transaction, use(transaction.objectStore(folder)));
    } catch (error) {
      if (openings.get(name) === opening) openings.delete(name);
      if (mayRetry) return run(folder, mode, use, false);
      throw error;
    }
  }

  function askToPersist(folder: Folder): void {
    if (hasAskedToPersist || !WORTH_PERSISTING.includes(folder)) return;
    hasAskedToPersist = true;
    // Absent on plain HTTP.
    navigator.storage?.persist?.().catch(() => {});
  }

  return {
    list: async (folder) => (await run(folder, 'readonly', (s) => s.getAllKeys())).map(String),
    read: (folder, name) => run(folder, 'readonly', (store) => store.get(name)),
    write: async (folder, name, text) => {
      await run(folder, 'readwrite', (store) => store.put(text, name));
      askToPersist(folder);
    },
    remove: (folder, name) => run(folder, 'readwrite', (store) => store.delete(name)),
  };
}
