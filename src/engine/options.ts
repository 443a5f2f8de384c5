// A game's options as one schema. Flags, links, forms and stored settings are all made from it, and
// all checked by it.

import { InputError } from './errors.ts';
import { type Language, msg, type Text } from './messages.ts';
import { unknownName } from './suggestions.ts';
import { quoted, type Section } from './text.ts';

export type OptionValue = string | number | boolean;
export type OptionValues = Readonly<Record<string, OptionValue>>;
export type Options = OptionValues & { readonly mode: string };
export type Files = Readonly<Record<string, unknown>>;

export interface Choice<Words extends Text = Text> {
  value: string;
  label: Words;
  help?: Words;
  /** Makes it a preset: the values that it gives other fields. */
  sets?: OptionValues;
}

interface FieldBase<Words extends Text = Text> {
  /** camelCase. The flag and the URL parameter are its kebab-case. */
  key: string;
  label: Words;
  help: Words;
  /** The modes that it belongs to; all of them if absent. */
  modes?: string[];
  /** Hides it in forms while it would have no effect. */
  shown?(options: Options): boolean;
  /** Also stands on the game's title page. */
  featured?: boolean;
  /** @internal Also stands in a room's lobby, for the host. */
  inLobby?: boolean;
  /** Changes only how the game is shown or handled, so it can be changed during play. */
  display?: boolean;
  /** Any value but the default helps the player, so the game sets no record. */
  hint?: boolean;
  /** Makes no difference to how hard the game is, like a name, so records ignore it. */
  personal?: boolean;
}

/** Among presets, a choice named `custom` stands for values that match none of them. */
export interface ChoiceField<Words extends Text = Text> extends FieldBase<Words> {
  kind: 'choice';
  choices: Choice<Words>[];
  default: string;
  /** Lets other text in as well. Returns it normalised, or throws `InputError`. */
  parseOther?(text: string): string;
  /** What forms offer, where that depends on the chosen files. They then take no other text. */
  choicesFor?(files: Files): Choice<Words>[];
}

export interface NumberField<Words extends Text = Text> extends FieldBase<Words> {
  kind: 'number';
  default: number;
  min: number;
  max: number;
  /** What one key press adds. With a whole step, which is the default, values must be whole. */
  step?: number;
  unit?: Words;
}

export interface ToggleField<Words extends Text = Text> extends FieldBase<Words> {
  kind: 'toggle';
  default: boolean;
}

export interface TextField<Words extends Text = Text> extends FieldBase<Words> {
  kind: 'text';
  default: string;
  maxLength: number;
}

/** One row of the form for a file's settings. Several may edit one setting. */
export interface SettingControl<Words extends Text = Text> {
  field: ValueField<Words>;
  value: OptionValue;
  changes(value: OptionValue): OptionValues;
}

/** Reads a file by its path from another's folder, or says why not. */
export type ReadBeside = (
  path: string,
  maxBytes: number,
) => Uint8Array | 'missing' | 'outside' | 'tooLarge';

/** Where a file came from. Only the built-in games can use it. */
export interface FileContext {
  /** @internal Only for a file on this machine, or in a zip. */
  readBeside?: ReadBeside;
  /** @internal A server is reading it for someone else. */
  isUpload?: boolean;
}

/** The app fetches the bytes, so no client can ever name a file on a server. */
export interface FileField<Words extends Text = Text> extends FieldBase<Words> {
  kind: 'file';
  maxBytes: number;
  /** Such a file, dropped on the game or on its title page, starts a game at once. */
  opens?: boolean;
  /** It leaves nothing to the seed, so New game goes on without it. */
  once?: boolean;
  /** Gives the JSON value that appears in the request's `files`. Throws `InputError`. */
  read(bytes: Uint8Array, settings?: OptionValues, context?: FileContext): Promise<unknown>;
  /**
   * What a room is sent in place of the file, if anything. `read` must give the same from it.
   * @internal
   */
  repack?(content: unknown): Uint8Array | undefined;
  /** What a user may say about how to read the file. Each is a flag. `read` gets those given. */
  settings?: ValueField<Words>[];
  /** @internal The form for the settings, from what `read` gave or its `UnclearFileError` found. */
  controls?(found: unknown, settings: OptionValues): SettingControl<Words>[];
  /** A preview of what `read` gave, which is shown once the file has been chosen. */
  describe?(content: unknown): Section<Words>[];
  /** A file to fill in, which forms offer. With no language it is in English. */
  template?: {
    label: Words;
    name: string;
    make(language?: Language): Promise<string | Uint8Array>;
  };
  /** @internal The same in other formats. */
  otherTemplates?: NonNullable<FileField<Words>['template']>[];
}

export type ValueField<Words extends Text = Text> =
  ChoiceField<Words> | NumberField<Words> | ToggleField<Words> | TextField<Words>;
export type Field<Words extends Text = Text> = ValueField<Words> | FileField<Words>;

export interface OptionsSchema<Words extends Text = Text> {
  /** The first is the default. */
  modes: Choice<Words>[];
  fields: Field<Words>[];
  /**
   * A few words on the game that playable options and files make, for a preview and a lobby.
   * @internal
   */
  summary?(options: Options, files: Files): Words;
}

export function flagName(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function modeField(schema: OptionsSchema): ChoiceField {
  return {
    kind: 'choice',
    key: 'mode',
    label: msg('option.mode', 'Mode'),
    help: msg('option.modeHelp', 'Which rules to play by'),
    choices: schema.modes,
    default: schema.modes[0].value,
    featured: true,
  };
}

export function valueFields(schema: OptionsSchema): ValueField[] {
  return [modeField(schema), ...schema.fields.filter((field) => field.kind !== 'file')];
}

export function fileFields(schema: OptionsSchema): FileField[] {
  return schema.fields.filter((field) => field.kind === 'file');
}

export function inMode(field: Field, mode: string): boolean {
  return field.modes?.includes(mode) ?? true;
}

function parseChoice(field: ChoiceField, text: string): string {
  const wanted = text.trim().toLowerCase();
  const choice = field.choices.find(({ value }) => value.toLowerCase() === wanted);
  if (choice) return choice.value;
  if (field.parseOther) return field.parseOther(text);
  const known = field.choices.map(({ value }) => value);
  throw unknownName(flagName(field.key), text, known);
}

function parseNumber(field: NumberField, text: string): number {
  // In "1,500" the comma may mark thousands. Anywhere else it marks decimals.
  const digits = /[1-9]\d*,\d{3}\s*$/.test(text) ? text : text.replace(/,(?=\d)/, '.');
  const value = /^\s*-?(\d+\.?\d*|\.\d+)\s*$/.test(digits) ? Number(digits) : Number.NaN;
  const whole = Number.isInteger(field.step ?? 1);
  if (value >= field.min && value <= field.max && (!whole || Number.isInteger(value))) return value;
  const values = { label: field.label, min: field.min, max: field.max, typed: quoted(text) };
  throw new InputError(
    whole
      ? msg(
          'option.notWhole',
          '{label} must be a whole number from {min} to {max}, not {typed}.',
          values,
        )
      : msg(
          'option.notNumber',
          '{label} must be a number from {min} to {max}, not {typed}.',
          values,
        ),
  );
}

function parseToggle(field: ToggleField, text: string): boolean {
  if (/^(true|on|yes|1)$/i.test(text)) return true;
  if (/^(false|off|no|0)$/i.test(text)) return false;
  const values = { label: field.label, typed: quoted(text) };
  throw new InputError(msg('option.notToggle', '{label} must be on or off, not {typed}.', values));
}

function parseText({ label, maxLength: most }: TextField, text: string): string {
  if (text.length <= most) return text;
  throw new InputError(
    msg('option.tooLong', '{label} can have at most {most} characters.', { label, most }),
  );
}

/** Reads a value from a flag, a URL, a form or a settings file. Throws `InputError`. */
export function parseValue(field: ValueField, raw: unknown): OptionValue {
  const text = typeof raw === 'object' ? JSON.stringify(raw) : String(raw);
  switch (field.kind) {
    case 'choice':
      return parseChoice(field, text);
    case 'number':
      return parseNumber(field, text);
    case 'toggle':
      return parseToggle(field, text);
    case 'text':
      return parseText(field, text);
  }
}

/** Those of `given` that are among a file's settings, checked. Throws `InputError`. */
export function parseSettings(
  { settings = [] }: Pick<FileField, 'settings'>,
  given: object = {},
): OptionValues {
  const raws = new Map(Object.entries(given));
  const fields = settings.filter(({ key }) => raws.get(key) !== undefined);
  return Object.fromEntries(fields.map((one) => [one.key, parseValue(one, raws.get(one.key))]));
}

export function settingControl(field: ValueField, settings: OptionValues): SettingControl {
  const { key } = field;
  return { field, value: settings[key] ?? field.default, changes: (value) => ({ [key]: value }) };
}

function presetOf(field: ValueField, value: OptionValue): OptionValues | undefined {
  if (field.kind !== 'choice') return undefined;
  return field.choices.find((choice) => choice.value === value)?.sets;
}

/** A preset that other values have overridden is no longer that preset. */
function nameChangedPresets(fields: ValueField[], values: Record<string, OptionValue>): void {
  const holds = (sets: OptionValues): boolean =>
    Object.entries(sets).every(([key, value]) => values[key] === value);
  for (const field of fields) {
    const preset = presetOf(field, values[field.key]);
    if (field.kind !== 'choice' || !preset || holds(preset)) continue;
    const match =
      field.choices.find(({ sets }) => sets && holds(sets)) ??
      field.choices.find(({ value }) => value === 'custom');
    if (match) values[field.key] = match.value;
  }
}

/**
 * Complete, checked options: `base` (or the defaults), then the presets that `given` names, then
 * the rest of `given`. Throws `InputError`.
 */
export function resolveOptions(
  schema: OptionsSchema,
  given: Readonly<Record<string, unknown>>,
  base?: Options,
): Options {
  const fields = valueFields(schema);
  const stranger = Object.keys(given).find((key) => !fields.some((field) => field.key === key));
  if (stranger !== undefined) {
    const known = fields.map(({ key }) => flagName(key));
    throw unknownName(msg('name.option', 'option'), stranger, known);
  }
  const chosen = fields
    .filter((field) => given[field.key] !== undefined)
    .map((field) => ({ field, value: parseValue(field, given[field.key]) }));
  const values = { ...(base ?? Object.fromEntries(fields.map((f) => [f.key, f.default]))) };
  for (const { field, value } of chosen) Object.assign(values, presetOf(field, value));
  for (const { field, value } of chosen) values[field.key] = value;
  nameChangedPresets(fields, values);
  return { ...values, mode: String(values.mode) };
}

/** The fewest values, the mode first, from which `resolveOptions` gives the same rules again. */
export function essentialOptions(schema: OptionsSchema, options: Options): Options {
  const essential: Record<string, OptionValue> = {};
  const { mode } = options;
  for (const field of valueFields(schema).filter((f) => !f.display && inMode(f, mode))) {
    const implied = resolveOptions(schema, { mode, ...essential })[field.key];
    if (implied !== options[field.key]) essential[field.key] = options[field.key];
  }
  return { mode, ...essential };
}
