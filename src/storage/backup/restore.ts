// Merges a backup into a `Store`. It only adds, and what it adds has an id that follows from the
// backup, so a second time finds nothing to do.
import { errorText, InputError } from '../../engine/errors.ts';
import { digest } from '../../engine/hash.ts';
import { msg } from '../../engine/messages.ts';
import { MOST_PUPILS, type Pupil, parseClass } from '../classes.ts';
import { gameOf } from '../ids.ts';
import { KeptFiles, namer, writeOrRefuse } from '../kept-files.ts';
import type { Folder, Store } from '../store.ts';
import { collect } from './collect.ts';
import type { Backup, Entry } from './file.ts';

type Kept = Backup['kept'][number];

export interface Change {
  /** A report has none. */
  name?: string;
  id: string;
  outcome: 'new' | 'same' | 'renamed' | 'joined' | 'full' | 'differs';
  /** Of what is `renamed`. */
  newName?: string;
  /** Their names, for a class that is `joined` or too `full` for them. */
  newPupils?: string[];
  /** Absent if there is nothing to do. */
  write?(store: Store): Promise<unknown>;
}

export type RestorePlan = Record<'kept' | 'classes' | 'reports', Change[]>;

function isEqual(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function withoutNumber(name: string): string {
  return name.replace(/( \(\d+\))+$/, '');
}

/** Two files are twins if they share a key: they have the same content, and the same id or name. */
function twinKeys({ id, name, content }: Kept): string[] {
  const held = digest(JSON.stringify([content]));
  return [`${held} id ${id}`, `${held} name ${withoutNumber(name)}`];
}

function added(id: string, name: string, newName: string, write: Change['write']): Change {
  return { id, name, newName, write, outcome: newName === name ? 'new' : 'renamed' };
}

/** One that was edited since the backup stays, and the backup's is added beside it. */
function planKept(incoming: Kept[], here: Kept[], unreadable: string[]): Change[] {
  const ids = new Set([...here.map(({ id }) => id), ...unreadable]);
  const freeName = namer(here);
  const twins = new Set(here.flatMap(twinKeys));
  return incoming.map((file) => {
    const { id, name, content } = file;
    const hasTwin = twinKeys(file).some((key) => twins.has(key));
    const newId = ids.has(id) ? id.replace(/\w+$/, digest(JSON.stringify([id, content]))) : id;
    if (ids.has(newId) || hasTwin) return { id, name, outcome: 'same' };
    const copy = { ...file, id: newId, name: freeName(name) };
    return added(id, name, copy.name, (store) => new KeptFiles(store, gameOf(id) ?? '').save(copy));
  });
}

/** Whatever has this id and cannot be read is set aside first, under a name that no list has. */
function writing(folder: Folder, id: string, stored: object, isDamaged = false): Change['write'] {
  return async (store) => {
    const text = isDamaged ? await store.read(folder, id) : undefined;
    if (text !== undefined) await store.write(folder, `${id}.damaged`, text);
    await writeOrRefuse(store, folder, id, stored);
  };
}

/** By id, which is what reports go by. Two pupils may then share a name, so one gets a number. */
function missingPupils(incoming: Pupil[], here: Pupil[]): Pupil[] {
  const ids = new Set(here.map(({ id }) => id));
  const freeName = namer(here);
  const missing = incoming.filter(({ id }) => !ids.has(id));
  return missing.map((pupil) => ({ ...pupil, name: freeName(pupil.name) }));
}

function planClasses(incoming: Entry[], here: Entry[], unreadable: string[]): Change[] {
  const classes = new Map(here.map(({ id, stored }) => [id, parseClass(stored)]));
  const freeName = namer([...classes.values()]);
  return incoming.map(({ id, stored }) => {
    const theirs = parseClass(stored);
    const ours = classes.get(id);
    if (!ours) {
      const name = freeName(theirs.name);
      const write = writing('classes', id, { ...theirs, name }, unreadable.includes(id));
      return added(id, theirs.name, name, write);
    }
    const missing = missingPupils(theirs.pupils, ours.pupils);
    if (missing.length === 0) return { id, name: ours.name, outcome: 'same' };
    const newPupils = missing.map(({ name }) => name);
    if (ours.pupils.length + missing.length > MOST_PUPILS) {
      return { id, name: ours.name, outcome: 'full', newPupils };
    }
    const write = writing('classes', id, { ...ours, pupils: [...ours.pupils, ...missing] });
    return { id, name: ours.name, outcome: 'joined', newPupils, write };
  });
}

/** A second version of a report would count twice in the gradebook, so the one here stays alone. */
function planReports(incoming: Entry[], here: Entry[], unreadable: string[]): Change[] {
  const reports = new Map(here.map(({ id, stored }) => [id, stored]));
  return incoming.map(({ id, stored }) => {
    if (reports.has(id)) {
      return { id, outcome: isEqual(reports.get(id), stored) ? 'same' : 'differs' };
    }
    return { id, outcome: 'new', write: writing('reports', id, stored, unreadable.includes(id)) };
  });
}

/** What restoring would do. Changes nothing. Throws `InputError`. */
export async function planRestore(store: Store, backup: Backup): Promise<RestorePlan> {
  const { backup: here, unreadable } = await collect(store);
  return {
    kept: planKept(backup.kept, here.kept, unreadable),
    classes: planClasses(backup.classes, here.classes, unreadable),
    reports: planReports(backup.reports, here.reports, unreadable),
  };
}

export function changesOf(plan: RestorePlan): Change[] {
  return Object.values(plan).flatMap((changes) => changes.filter(({ write }) => write));
}

/** The same store, with a way to take back what was written through it. */
function undoable(store: Store): Store & { undo(): Promise<void> } {
  const steps: (() => Promise<void>)[] = [];
  return {
    ...store,
    write: async (folder, name, text) => {
      const before = await store.read(folder, name);
      await store.write(folder, name, text);
      steps.push(() =>
        before === undefined ? store.remove(folder, name) : store.write(folder, name, before),
      );
    },
    undo: async () => {
      // A step that fails only leaves something added.
      for (const step of steps.reverse()) await step().catch(() => {});
    },
  };
}

/** All of it or, if a write fails, none. Gives what it did. Throws `InputError`. */
export async function restore(store: Store, backup: Backup): Promise<RestorePlan> {
  const plan = await planRestore(store, backup);
  const target = undoable(store);
  try {
    for (const { write } of changesOf(plan)) await write?.(target);
  } catch (error) {
    await target.undo();
    throw new InputError(
      msg('backup.notRestored', 'Nothing was restored. {cause}', { cause: errorText(error) }),
    );
  }
  return plan;
}
