// The difference between two JSON values, as the room protocol sends it, and how to apply one.

/** `[value]` replaces, `[]` removes, and an object changes the members or indexes that it names. */
export type Change = [] | [value: unknown] | { [key: string]: Change };

type Container = Record<string, unknown>;

/** Naming a cell costs about as much as sending this many. */
const CELLS_PER_CHANGE = 4;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

function copyOf(value: unknown): unknown {
  if (!isContainer(value)) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  const copy: Container = {};
  for (const key in value) if (value[key] !== undefined) copy[key] = copyOf(value[key]);
  return copy;
}

/** Brings `holder[key]` up to date with `now`, and tells what that took. */
function sync(holder: Container, key: string | number, now: unknown): Change | undefined {
  const old = holder[key];
  if (isContainer(old) && isContainer(now) && Array.isArray(old) === Array.isArray(now)) {
    return Array.isArray(old) && Array.isArray(now) ? syncList(old, now) : syncObject(old, now);
  }
  holder[key] = copyOf(now);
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
    const change = sync(old as unknown as Container, index, now[index]);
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

function syncObject(old: Container, now: Container): Change | undefined {
  let changes: Record<string, Change> | undefined;
  for (const key in old) {
    if (now[key] !== undefined) continue;
    delete old[key];
    changes ??= {};
    changes[key] = [];
  }
  for (const key in now) {
    const change = old[key] === now[key] ? undefined : sync(old, key, now[key]);
    if (!change) continue;
    changes ??= {};
    changes[key] = change;
  }
  return changes;
}

/** Keeps what a client knows, as a deep copy because a view is updated in place. */
export class ChangeTracker {
  private readonly known: Container = {};

  /** The change may share parts with `now`, so send it before `now` moves on. */
  changeTo(now: unknown): Change | undefined {
    return this.known.value === now ? undefined : sync(this.known, 'value', now);
  }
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
