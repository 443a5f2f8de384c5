// Where journals are kept. To a store, a journal is a list of entries, each one line of text.

/** Another server has claimed the room. */
export class RoomLostError extends Error {}

/**
 * The sole right to write one room's journal. The store keeps it alive, and refuses the writes of
 * an earlier holder.
 *
 * A write is kept whole or not at all, and only one is under way at a time. It returns nothing if
 * it is already done. Until it settles, the room tells its clients nothing. If it fails with
 * `RoomLostError` the room stops here. After any other error play goes on unsaved, and the next
 * write is a `replace`.
 */
export interface Lease {
  /** Set by the holder. The store calls it if it learns between writes that the room is lost. */
  onLost?: () => void;
  /** Set by the holder. The store calls it when it lacks entries, and is ready for a `replace`. */
  onBehind?: () => void;
  /** Set by the holder. Until then the store keeps the journal, however long it goes unwritten. */
  keptUntil?: () => number | undefined;
  append(entry: string): Promise<void> | void;
  /** Makes `entry` the only one. A new room's first write is this. */
  replace(entry: string): Promise<void> | void;
  /** Gives the room up, and keeps its journal for the next claim. */
  release(): Promise<void>;
  /** Gives the room up, and deletes its journal. */
  remove(): Promise<void>;
  /** Moves a damaged journal to where no claim finds it, and gives that place's name. */
  setAside(): Promise<string>;
}

export interface Claim {
  lease: Lease;
  entries: string[];
}

export interface RoomStore {
  /** For a new room. Gives nothing if the code is in use. */
  create(code: string): Promise<Lease | undefined>;
  /** Gives nothing if there is no such room, or if it has an owner. */
  claim(code: string): Promise<Claim | undefined>;
  /** The codes of the rooms that this server should claim without being asked for them. */
  unowned(): Promise<string[]>;
  /** Called once every lease has been given up. */
  close(): Promise<void>;
}
