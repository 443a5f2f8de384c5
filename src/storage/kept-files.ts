// Files that a player keeps under a name, such as question banks. Each is two texts, a small label
// and the content, so that a list reads no content.
import * as v from 'valibot';
import { errorText, InputError } from '../engine/errors.ts';
import { msg } from '../engine/messages.ts';
import { parser } from '../engine/parse.ts';
import { plainLine } from '../engine/text.ts';
import { newSeed } from '../runtime/seed.ts';
import { gameOf, newId } from './ids.ts';
import type { Folder, Store } from './store.ts';

const VERSION = 1;
export const LONGEST_NAME = 60;
/** A character can be two code units. */
export const STORED_NAME = v.pipe(v.string(), v.maxLength(2 * LONGEST_NAME));

export interface Label {
  id: string;
  name: string;
  /** How many items it holds. */
  count: number;
  /** New with each write, so that a writer can tell if another came in between. */
  revision: string;
}

export interface KeptFile extends Label {
  /** The game's own. */
  content: unknown;
}

const KEPT_FILE = msg('kept.file', 'kept file');
const version = v.literal(VERSION);
const parseLabel = parser(
  KEPT_FILE,
  v.object({ version, name: v.string(), count: v.number(), revision: v.string() }),
);
const parseContent = parser(KEPT_FILE, v.object({ version, content: v.unknown() }));

function contentName(id: string): string {
  return `${id}.content`;
}

/** Without what Windows forbids in a file's name. */
export function fileName(name: string, extension: string): string {
  return (name.replace(/[\\/:*?"<>|]+/g, '-').replace(/^[.\s-]+/, '') || 'file') + extension;
}

export function tidyName(typed: string): string {
  return [...plainLine(typed).trim()].slice(0, LONGEST_NAME).join('').trim();
}

/** Hands out names that neither `items` nor an earlier answer has. A taken one gets a number. */
export function namer(items: readonly { name: string }[]): (wanted: string) => string {
  const taken = new Set(items.map(({ name }) => name));
  // So that thousands of equal names do not each count from 2.
  const lastNumbers = new Map<string, number>();
  return (wanted) => {
    let name = tidyName(wanted);
    const stem = [...name].slice(0, LONGEST_NAME - 8).join('');
    while (taken.has(name)) {
      const number = (lastNumbers.get(stem) ?? 1) + 1;
      lastNumbers.set(stem, number);
      name = `${stem} (${number})`;
    }
    taken.add(name);
    return name;
  };
}

export function damaged(name: string, error: unknown): InputError {
  const values = { name, cause: errorText(error) };
  return new InputError(
    msg('kept.damaged', '{name} is damaged, or from a newer Tickcade. {cause}', values),
  );
}

type Named = Pick<Label, 'id' | 'name'>;

export function refuseTakenName({ id, name }: Named, all: readonly Named[]): void {
  if (name === '') throw new InputError(msg('kept.noName', 'Type a name.'));
  if (all.some((other) => other.name === name && other.id !== id)) {
    throw new InputError(msg('kept.nameTaken', 'There is already one called {name}.', { name }));
  }
}

/** Throws `InputError` if there is no room. */
export async function writeOrRefuse(
  store: Store,
  folder: Folder,
  name: string,
  data: object,
): Promise<void> {
  try {
    await store.write(folder, name, JSON.stringify(data));
  } catch (error) {
    const isFull = error instanceof Error && error.name === 'QuotaExceededError';
    throw new InputError(
      isFull
        ? msg('kept.full', "Not saved: this browser's storage is full.")
        : msg('kept.notSaved', 'Not saved: {cause}.', { cause: errorText(error) }),
    );
  }
}

export class KeptFiles {
  constructor(
    private readonly store: Store,
    private readonly game: string,
  ) {}

  /** By name. */
  async list(): Promise<Label[]> {
    const names = await this.store.list('kept').catch(() => []);
    const ids = names.filter((name) => gameOf(name) === this.game);
    const labels = await Promise.all(ids.map((id) => this.label(id)));
    return labels
      .filter((label) => label !== undefined)
      .sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  }

  /** Nothing if the file is gone. One whose label is damaged goes by its id, and still opens. */
  async label(id: string): Promise<Label | undefined> {
    const text = gameOf(id) === this.game ? await this.store.read('kept', id) : undefined;
    if (text === undefined) return undefined;
    try {
      const { name, count, revision } = parseLabel(JSON.parse(text));
      return { id, name: tidyName(name), count, revision };
    } catch {
      return { id, name: id, count: 0, revision: '' };
    }
  }

  /** Throws `InputError`. */
  async labelOrRefuse(id: string): Promise<Label> {
    const label = await this.label(id);
    if (label) return label;
    throw new InputError(msg('kept.gone', 'That file is not kept on this device.'));
  }

  /** Throws `InputError`. */
  async open(id: string): Promise<KeptFile> {
    const label = await this.labelOrRefuse(id);
    const text = await this.store.read('kept', contentName(id));
    try {
      return { ...label, content: parseContent(JSON.parse(text ?? '')).content };
    } catch (error) {
      throw damaged(label.name, error);
    }
  }

  /** Never replaces another. Throws `InputError`. */
  async add(wanted: string, content: unknown, count: number): Promise<Label> {
    const name = namer(await this.list())(wanted);
    return this.save({ id: newId(this.game), name, count, content });
  }

  /** Throws `InputError`, and leaves the file as it was, if there is no room. */
  async save({ content, ...label }: Omit<KeptFile, 'revision'>): Promise<Label> {
    await this.write(contentName(label.id), { content });
    return this.saveLabel(label);
  }

  /** Throws `InputError`. */
  async rename(id: string, typed: string): Promise<void> {
    const name = tidyName(typed);
    refuseTakenName({ id, name }, await this.list());
    await this.saveLabel({ ...(await this.labelOrRefuse(id)), name });
  }

  async remove(id: string): Promise<void> {
    await this.store.remove('kept', id);
    await this.store.remove('kept', contentName(id));
  }

  private async saveLabel({ id, name, count }: Omit<Label, 'revision'>): Promise<Label> {
    const label = { name, count, revision: newSeed() };
    await this.write(id, label);
    return { id, ...label };
  }

  private write(name: string, data: object): Promise<void> {
    return writeOrRefuse(this.store, 'kept', name, { version: VERSION, ...data });
  }
}
