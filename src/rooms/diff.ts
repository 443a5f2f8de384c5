// The difference between two JSON values, as the room protocol sends it, and how to apply one.

/** `[value]` replaces, `[]` removes, and an object changes the members or indexes that it names. */
export type Change = [] | [value: unknown] | { [key: string]: Change };

type Container = Record<string, unknown>;

/** Naming a cell costs about as much as sending this many. */
const CELLS_PER_CHANGE = 4;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

/** An object as two lists. Walking them in step is much faster than looking up each member. */
class Members {
  readonly keys: string[] = [];
  readonly values: unknown[] = [];

  /** Puts `key` at `index`, with no value if it is new. The keys before `index` stay put. */
  place(key: string, index: number): void {
    const { keys, values } = this;
    const from = keys.indexOf(key, index);
    if (from < 0) {
      keys.splice(index, 0, key);
      values.splice(index, 0, undefined);
    } else {
      [keys[index], keys[from]] = [key, keys[index]];
      [values[index], values[from]] = [values[from], values[index]];
    }
  }
}

function copyOf(value: unknown): unknown {
  if (!isContainer(value)) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  const copy = new Members();
  syncObject(copy, value);
  return copy;
}

/** Brings `known[index]` up to date with `now`, and tells what that took. */
function sync(known: unknown[], index: number, now: unknown): Change | undefined {
  const old = known[index];
  if (Array.isArray(now)) {
    if (Array.isArray(old)) return syncList(old, now);
  } else if (old instanceof Members && isContainer(now)) return syncObject(old, now);
  known[index] = copyOf(now);
  return [now];
}

function syncList(old: unknown[], now: unknown[]): Change | undefined {
  let changes: Record<string, Change> | undefined;
  let count = 0;
  if (old.length > now.length) {
    old.length = now.length;
    changes = { length: [now.length] };
  }
  for (let index = 0; index < now.length; index++) {
    if (old[index] === now[index]) continue;
    const change = sync(old, index, now[index]);
    if (!change) continue;
    changes ??= {};
    changes[index] = change;
    count++;
  }
  const isWholeSmaller = count * CELLS_PER_CHANGE > now.length && !now.some(isLarge);
  return isWholeSmaller ? [now] : changes;
}

function isLarge(value: unknown): boolean {
  return isContainer(value) || (typeof value === 'string' && value.length > CELLS_PER_CHANGE);
}

function syncObject(old: Members, now: Container): Change | undefined {
  const { keys, values } = old;
  let changes: Record<string, Change> | undefined;
  let index = -1;
  for (const key in now) {
    const value = now[key];
    if (value === undefined) continue;
    if (keys[++index] !== key) old.place(key, index);
    const change = values[index] === value ? undefined : sync(values, index, value);
    if (!change) continue;
    changes ??= {};
    changes[key] = change;
  }
  while (keys.length > index + 1) {
    values.pop();
    changes ??= {};
    changes[String(keys.pop())] = [];
  }
  return changes;
}

/** Keeps what a client knows, as a deep copy because a view is updated in place. */
export class ChangeTracker {
  private readonly known: unknown[] = [undefined];

  /** The change may share parts with `now`, so send it before `now` moves on. */
  changeTo(now: unknown): Change | undefined {
    return this.known[0] === now ? undefined : sync(this.known, 0, now);
  }
}

/** Two replacements are the same only if they hold the very same value. */
export function isSameChange(one: Change | undefined, other: Change | undefined): boolean {
  if (one === other) return true;
  if (!one || !other) return false;
  if (Array.isArray(one) || Array.isArray(other)) {
    return Array.isArray(one) && Array.isArray(other) && one[0] === other[0];
  }
  for (const key in one) if (!isSameChange(one[key], other[key])) return false;
  return Object.keys(one).length === Object.keys(other).length;
}

/** Leaves `old` as it is, and shares with it what did not change. */
export function applyChange(old: unknown, change: Change): unknown {
  if (Array.isArray(change)) return change[0];
  const copy = (Array.isArray(old) ? old.slice() : { ...(old as Container) }) as Container;
  for (const [key, inner] of Object.entries(change)) {
    const value = applyChange(copy[key], inner);
    if (value === undefined) delete copy[key];
    else copy[key] = value;
  }
  return copy;
}
