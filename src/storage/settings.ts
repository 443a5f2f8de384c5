// The player's choices, in one JSON text. If it cannot be read or written, play goes on without it.
import { errorText } from '../engine/errors.ts';
import { msg, type Text } from '../engine/messages.ts';
import {
  type OptionValue,
  type OptionValues,
  parseValue,
  type ValueField,
} from '../engine/options.ts';
import { isRecord } from '../engine/parse.ts';

/** One stored text. Any of these may throw. */
export interface SettingsStore {
  read(): string | undefined;
  write(text: string): void;
  /** Moves the text out of the way, and says where to. */
  setAside(): string;
}

const VERSION = 1;

/** Sections are named after a game or a feature, as in `mines` or `rooms`. Unknown ones are kept. */
type Sections = Record<string, Record<string, unknown>>;

function parseStored(text: string): { version: number; sections: Sections } | undefined {
  try {
    const { version, sections } = JSON.parse(text);
    if (!Number.isInteger(version)) return undefined;
    const isWhole = isRecord(sections) && Object.values(sections).every(isRecord);
    return version > VERSION || isWhole ? { version, sections: sections as Sections } : undefined;
  } catch {
    return undefined;
  }
}

function unreadable(cause: Text): Text {
  return msg('settings.unreadable', 'Settings cannot be read: {cause}.', { cause });
}

function unsaved(cause: Text): Text {
  return msg('settings.unsaved', 'Settings cannot be saved: {cause}.', { cause });
}

export class Settings {
  /** What went wrong with storage, in words for the player. */
  problem: Text | undefined;
  private sections: Sections = {};
  private writable = true;

  constructor(private readonly store: SettingsStore) {
    this.guard(unreadable, () => this.load());
  }

  section(name: string): Readonly<Record<string, unknown>> {
    return this.sections[name] ?? {};
  }

  /** The stored values that these fields accept. */
  values(section: string, fields: readonly ValueField[]): OptionValues {
    const stored = this.section(section);
    const entries = fields.flatMap((field): [string, OptionValue][] => {
      try {
        return field.key in stored ? [[field.key, parseValue(field, stored[field.key])]] : [];
      } catch {
        return [];
      }
    });
    return Object.fromEntries(entries);
  }

  set(section: string, values: OptionValues): void {
    // Another copy may have saved since this one started.
    if (this.writable) this.guard(unreadable, () => this.load());
    this.sections[section] = { ...this.sections[section], ...values };
    if (!this.writable) return;
    const text = JSON.stringify({ version: VERSION, sections: this.sections }, null, 2);
    this.guard(unsaved, () => this.store.write(`${text}\n`));
  }

  private load(): void {
    const text = this.store.read();
    if (text === undefined) return;
    const stored = parseStored(text);
    if (!stored) {
      const name = this.store.setAside();
      this.problem = msg(
        'settings.damaged',
        'The settings were damaged, and are set aside as {name}.',
        { name },
      );
    } else if (stored.version > VERSION) {
      this.writable = false;
      this.problem = msg(
        'settings.fromNewer',
        'The settings come from a newer Tickcade, so they are neither read nor changed.',
      );
    } else {
      this.sections = stored.sections;
    }
  }

  private guard(describe: (cause: Text) => Text, use: () => void): void {
    try {
      use();
    } catch (error) {
      this.writable = false;
      this.problem = describe(errorText(error));
    }
  }
}
