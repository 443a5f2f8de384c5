export const FOLDERS = [
  'saves',
  'attachments',
  'replays',
  'records',
  'reports',
  'kept',
  'classes',
] as const;
export type Folder = (typeof FOLDERS)[number];

/**
 * Where a platform keeps texts. A write replaces a text whole or not at all. It must start at
 * once, not after an `await`, because it may be the last thing that the process or page does.
 */
export interface Store {
  list(folder: Folder): Promise<string[]>;
  read(folder: Folder, name: string): Promise<string | undefined>;
  write(folder: Folder, name: string, text: string): Promise<void>;
  remove(folder: Folder, name: string): Promise<void>;
}
