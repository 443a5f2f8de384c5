// A teacher's classes. Each is one text. Reports name a class and its pupils by id, so either can
// be renamed and keep its marks.

import * as v from 'valibot';
import { InputError } from '../engine/errors.ts';
import { msg, orList, type Text } from '../engine/messages.ts';
import { parser } from '../engine/parse.ts';
import { nameKey } from '../engine/room.ts';
import { quoted } from '../engine/text.ts';
import { newSeed } from '../runtime/seed.ts';
import { gameOf, newId } from './ids.ts';
import { damaged, refuseTakenName, STORED_NAME, tidyName, writeOrRefuse } from './kept-files.ts';
import type { Store } from './store.ts';

const VERSION = 1;
export const MOST_PUPILS = 300;
/** Stands where other ids name their game. */
const KIND = 'class';

export interface Pupil {
  id: string;
  name: string;
}

export interface SchoolClass {
  id: string;
  name: string;
  pupils: Pupil[];
}

export const parseClass = parser(
  msg('classes.file', 'class'),
  v.object({
    version: v.literal(VERSION),
    name: STORED_NAME,
    pupils: v.pipe(
      v.array(v.object({ id: v.string(), name: STORED_NAME })),
      v.maxLength(MOST_PUPILS, `Expected at most ${MOST_PUPILS} pupils`),
    ),
  }),
);

export function newPupil(name: string): Pupil {
  return { id: newSeed(8).toLowerCase(), name };
}

export function pupilCount(count: number): Text {
  return msg('class.count', '{count, plural, one {# pupil} other {# pupils}}', { count });
}

export class Classes {
  constructor(private readonly store: Store) {}

  /** By name. A damaged one goes by its id, so that it can be seen and deleted. */
  async list(): Promise<SchoolClass[]> {
    const names = await this.store.list('classes').catch(() => []);
    const ids = names.filter((name) => gameOf(name) === KIND);
    const classes = await Promise.all(
      ids.map((id) => this.open(id).catch(() => ({ id, name: id, pupils: [] }))),
    );
    return classes.sort((one, other) =>
      one.name.localeCompare(other.name, undefined, { numeric: true }),
    );
  }

  /** Throws `InputError`. */
  async open(id: string): Promise<SchoolClass> {
    const text = gameOf(id) === KIND ? await this.store.read('classes', id) : undefined;
    if (text === undefined) {
      throw new InputError(msg('classes.gone', 'That class is not kept on this device.'));
    }
    try {
      const { name, pupils } = parseClass(JSON.parse(text));
      return { id, name: tidyName(name), pupils };
    } catch (error) {
      throw damaged(id, error);
    }
  }

  /** In any letter case. Throws `InputError`. */
  async named(typed: string): Promise<SchoolClass> {
    const all = await this.list();
    const found =
      all.find(({ name }) => name === typed) ??
      all.find(({ name }) => nameKey(name) === nameKey(typed));
    if (found) return this.open(found.id);
    throw new InputError(
      msg(
        'classes.unknown',
        'There is no class {name}. {count, plural, =0 {Make one under My classes.} other {Choose {names}.}}',
        {
          name: quoted(typed),
          count: all.length,
          names: orList(all.map(({ name }) => quoted(name))),
        },
      ),
    );
  }

  /** Throws `InputError`. */
  async add(typed: string, pupilNames: readonly string[]): Promise<SchoolClass> {
    const added = { id: newId(KIND), name: tidyName(typed), pupils: pupilNames.map(newPupil) };
    refuseTakenName(added, await this.list());
    await this.save(added);
    return added;
  }

  /** Throws `InputError`, and leaves the class as it was, if there is no room. */
  save({ id, name, pupils }: SchoolClass): Promise<void> {
    return writeOrRefuse(this.store, 'classes', id, { version: VERSION, name, pupils });
  }

  /** Throws `InputError`. */
  async rename(id: string, typed: string): Promise<void> {
    const renamed = { ...(await this.open(id)), name: tidyName(typed) };
    refuseTakenName(renamed, await this.list());
    await this.save(renamed);
  }

  remove(id: string): Promise<void> {
    return this.store.remove('classes', id);
  }
}
