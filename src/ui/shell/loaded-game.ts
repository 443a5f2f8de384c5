// A game whose code has been loaded, with the options and files that the player has chosen for it.
// The options are remembered in the settings. The files last until the app is closed.

import { errorText, InputError, naming } from '../../engine/errors.ts';
import type { Game, MatchRequest } from '../../engine/game.ts';
import type { Text } from '../../engine/messages.ts';
import {
  essentialOptions,
  type FileField,
  type Files,
  fileFields,
  flagName,
  inMode,
  type Options,
  type OptionsSchema,
  type OptionValue,
  type OptionValues,
  type ReadBeside,
  resolveOptions,
  type ValueField,
  valueFields,
} from '../../engine/options.ts';
import type { Attachment, Attachments } from '../../storage/game-storage.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Card } from '../card.ts';
import { currentLanguage } from '../language.ts';
import type { GameUi } from '../presenter.ts';
import type { TerminalPainter } from '../terminal/painter.ts';
import type { Board } from '../web/board.ts';

/** A file as the user gave it, with what they said about how to read it. */
export interface FileSource {
  name: string;
  bytes: Uint8Array;
  settings?: OptionValues;
  readBeside?: ReadBeside;
}

/** By option key, and without their folders. */
export type FileNames = Record<string, string>;

function lacksChoice(field: ValueField, value: OptionValue): boolean {
  if (field.kind !== 'choice' || !field.choicesFor) return false;
  return !field.choices.some((choice) => choice.value === value);
}

export class LoadedGame {
  options: Options;
  files = new Map<string, Attachment>();
  private sources = new Map<string, FileSource>();

  constructor(
    readonly card: Card,
    readonly game: Game,
    readonly ui: GameUi,
    private readonly settings: Settings,
    /** Only the one for this screen is loaded. */
    readonly painters: { createPainter?: () => TerminalPainter; Board?: Board } = {},
  ) {
    const schema = game.options;
    this.options = resolveOptions(
      schema,
      this.fitted(settings.values(game.id, valueFields(schema))),
    );
  }

  /** Throws `InputError`. */
  choose(changes: OptionValues): void {
    const before = this.options;
    this.options = resolveOptions(this.game.options, changes, before);
    const changed = Object.entries(this.options).filter(
      ([key, value]) => (value !== before[key] || key in changes) && !this.needsFile(key, value),
    );
    this.settings.set(this.game.id, Object.fromEntries(changed));
  }

  memory(): Readonly<Record<string, unknown>> {
    return this.settings.section(`${this.game.id}-memory`);
  }

  remember(values: OptionValues): void {
    this.settings.set(`${this.game.id}-memory`, values);
  }

  async loadFile(field: FileField, source: FileSource): Promise<void> {
    this.files.set(field.key, await readFile(field, source));
    this.sources.set(field.key, source);
    this.choose(this.unavailableChoices(this.options));
  }

  clearFile(key: string): void {
    this.files.delete(key);
    this.choose(this.unavailableChoices(this.options));
  }

  /** Returns a way to put back the files as they are now. */
  fileUndo(): () => void {
    const before = { files: new Map(this.files), sources: new Map(this.sources) };
    const { options } = this;
    return () => Object.assign(this, before, { options });
  }

  /** The field as a form shows it, with the choices that the chosen files allow. */
  offered(field: ValueField): ValueField {
    if (field.kind !== 'choice' || !field.choicesFor) return field;
    const choices = field.choicesFor(contentsOf(Object.fromEntries(this.files)));
    return { ...field, choices, parseOther: undefined };
  }

  /** Defaults for those of `options` that the chosen files do not offer. */
  unavailableChoices(options: Options): OptionValues {
    const unavailable = valueFields(this.game.options)
      .map((field) => this.offered(field))
      .filter((field) => lacksChoice(field, options[field.key]));
    return Object.fromEntries(unavailable.map((field) => [field.key, field.default]));
  }

  /** The chosen options that change only how the game is shown. */
  displayOptions(): OptionValues {
    const fields = valueFields(this.game.options).filter((field) => field.display);
    return Object.fromEntries(fields.map(({ key }) => [key, this.options[key]]));
  }

  /** Options from flags or a link. Stored choices are left out, so it is the same for all. */
  optionsFrom(given: Readonly<Record<string, unknown>>): Options {
    return resolveOptions(this.game.options, { ...this.displayOptions(), ...given });
  }

  /** Adds what asks for a game in the window's shape, unless `given` rules that out. */
  fitted<Value>(given: Readonly<Record<string, Value>>): Record<string, Value | OptionValue> {
    return { ...this.ui.fitting?.wanted(given), ...given };
  }

  /** The chosen options, in a mode that bots play. */
  optionsForBots(): Options {
    const { arenaMode, options } = this.game;
    const isFirstMode = this.options.mode === options.modes[0].value;
    return arenaMode && isFirstMode ? { ...this.options, mode: arenaMode } : this.options;
  }

  featuredFiles(mode: string): FileField[] {
    return fileFields(this.game.options).filter((field) => field.featured && inMode(field, mode));
  }

  /** The chosen files that matter in this mode. */
  attachments({ mode }: Options): Attachments {
    const fields = fileFields(this.game.options).filter((field) => inMode(field, mode));
    return Object.fromEntries([...this.files].filter(([key]) => fields.some((f) => f.key === key)));
  }

  /** The same files as they were read, for a server to read again. */
  uploads(options: Options): {
    files: Record<string, Uint8Array>;
    fileSettings: OptionValues;
    fileNames: FileNames;
  } {
    const attached = this.attachments(options);
    const sources = fileFields(this.game.options).flatMap(
      ({ key, repack }): [string, FileSource][] => {
        const source = attached[key] && this.sources.get(key);
        const bytes = source && repack?.(attached[key].content);
        return source ? [[key, bytes ? { name: source.name, bytes } : source]] : [];
      },
    );
    return {
      files: Object.fromEntries(sources.map(([key, { bytes }]) => [key, bytes])),
      fileNames: namesOf(attached),
      fileSettings: Object.assign({}, ...sources.map(([, { settings }]) => settings)),
    };
  }

  /** Throws `InputError` if these options cannot be played with the chosen files. */
  check(options: Options, seed = 'trial'): void {
    this.game.setup(requestWith(this.attachments(options), options, seed));
  }

  /** Why the chosen options cannot be played, if they cannot. */
  problem(): Text | undefined {
    try {
      this.check(this.options);
      return undefined;
    } catch (error) {
      if (error instanceof InputError) return errorText(error);
      throw error;
    }
  }

  /** A few words on the game that the chosen options and files make. */
  summary(): Text | undefined {
    const { options } = this;
    if (this.problem()) return undefined;
    return this.game.options.summary?.(options, contentsOf(this.attachments(options)));
  }

  /** Such a choice is not stored, because the file is not. */
  private needsFile(key: string, value: OptionValue): boolean {
    const fields = valueFields(this.game.options);
    return fields.some((field) => field.key === key && lacksChoice(field, value));
  }
}

function contentsOf(attachments: Attachments): Files {
  return Object.fromEntries(Object.entries(attachments).map(([key, file]) => [key, file.content]));
}

export function requestWith(files: Attachments, options: Options, seed: string): MatchRequest {
  return { options, seed, files: contentsOf(files), language: currentLanguage()?.tag };
}

/** For `PlayContext.asset`, where the files are at hand. */
export function assetIn({ game }: LoadedGame, files: Attachments, name: string): string | null {
  return game.assets?.find(contentsOf(files), name) ?? null;
}

export function baseName(path: string): string {
  return path.replace(/^.*[\\/]/, '');
}

/** Throws `InputError`, which names the file. */
export async function readFile(
  field: FileField,
  { name, bytes, settings, readBeside }: FileSource,
): Promise<Attachment> {
  return { name, content: await naming(name, () => field.read(bytes, settings, { readBeside })) };
}

export function namesOf(attachments: Attachments): FileNames {
  return Object.fromEntries(
    Object.entries(attachments).map(([key, { name }]) => [key, baseName(name)]),
  );
}

/** What makes two games comparable. Players' names do not, and the files that they use do. */
export function comparedRules(
  schema: OptionsSchema,
  options: Options,
  files: Attachments,
): OptionValues {
  const isName = (key: string): boolean => schema.fields.some((f) => f.key === key && f.personal);
  const chosen = Object.entries(essentialOptions(schema, options)).filter(([key]) => !isName(key));
  return { ...Object.fromEntries(chosen), ...namesOf(files) };
}

/** The shortest address that reproduces a game: its mode, what is not a default, its files and its seed. */
export function gameRoute(
  { game }: LoadedGame,
  options: Options,
  seed: string,
  files: Attachments = {},
): string {
  const values = Object.entries({
    ...essentialOptions(game.options, options),
    ...namesOf(files),
    seed,
  });
  const parameters = values.map(([key, value]) => [flagName(key), String(value)]);
  return `${game.id}?${new URLSearchParams(parameters)}`;
}
