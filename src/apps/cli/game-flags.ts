import { type Command, Option } from 'commander';
import { InputError } from '../../engine/errors.ts';
import { english, msg, orList } from '../../engine/messages.ts';
import {
  type Field,
  type FileField,
  fileFields,
  flagName,
  inMode,
  modeField,
  type OptionsSchema,
  type OptionValues,
  parseSettings,
  valueFields,
} from '../../engine/options.ts';
import type { Flags } from '../../ui/flags.ts';

function describe(field: Field): string {
  const help = english(field.help).replace(/\.$/, '');
  const modes = field.modes ? ` [${field.modes.join(', ')}]` : '';
  switch (field.kind) {
    case 'choice': {
      const values = english(orList(field.choices.map(({ value }) => value)));
      return `${help}: ${values} (default: ${field.default})${modes}`;
    }
    case 'number':
      return `${help}: ${field.min} to ${field.max} (default: ${field.default})${modes}`;
    case 'toggle':
      // Only the flag that differs from the default is listed.
      return field.default
        ? `Turn off "${english(field.label)}" (${help})${modes}`
        : `${help}${modes}`;
    default:
      return `${help}${modes}`;
  }
}

const PLACEHOLDERS = { choice: 'name', number: 'n', text: 'text', file: 'file' };

/** What a command that plays only these modes, and shows no game of its own, has flags for. */
export function narrowedTo(modes: readonly string[], schema: OptionsSchema): OptionsSchema {
  const fields = schema.fields.flatMap((field) => {
    const own = modes.filter((mode) => inMode(field, mode));
    if (field.display || own.length === 0) return [];
    return [{ ...field, modes: own.length < modes.length ? own : undefined }];
  });
  return { modes: modes.flatMap((mode) => schema.modes.filter((m) => m.value === mode)), fields };
}

/** One flag for each option of a game. */
export function addGameFlags(command: Command, schema: OptionsSchema): void {
  addFlags(command, [modeField(schema), ...schema.fields]);
}

export function addFlags(command: Command, fields: readonly Field[]): void {
  for (const field of fields) {
    const name = flagName(field.key);
    if (field.kind !== 'toggle') {
      command.option(`--${name} <${PLACEHOLDERS[field.kind]}>`, describe(field));
      if (field.kind === 'file') addFlags(command, field.settings ?? []);
      continue;
    }
    const on = new Option(`--${name}`, describe(field));
    // Commander would take an option named like --no-guess for the opposite of --guess.
    on.negate = false;
    const off = new Option(`--no-${name}`, describe(field));
    command.addOption(on.hideHelp(field.default)).addOption(off.hideHelp(!field.default));
  }
}

/** The values given for a game's own options. A flag that the mode would ignore is an error. */
export function givenOptions(schema: OptionsSchema, flags: Flags): Flags {
  const mode = String(flags.mode ?? schema.modes[0].value).toLowerCase();
  const isKnown = schema.modes.some(({ value }) => value === mode);
  const stray = schema.fields.find((f) => flags[f.key] !== undefined && !inMode(f, mode));
  if (stray?.modes && isKnown) {
    const values = { flag: flagName(stray.key), modes: orList(stray.modes) };
    throw new InputError(msg('cli.needsMode', '--{flag} needs --mode {modes}.', values));
  }
  const given = valueFields(schema).filter(({ key }) => flags[key] !== undefined);
  return Object.fromEntries(given.map(({ key }) => [key, flags[key]]));
}

/** A setting means nothing without its file. */
function requireFile(key: string, settings: readonly Field[], flags: Flags): void {
  const stray = settings.find((setting) => flags[setting.key] !== undefined);
  if (!stray || flags[key] !== undefined) return;
  const values = { flag: flagName(stray.key), file: flagName(key) };
  throw new InputError(msg('cli.needsFile', '--{flag} needs --{file}.', values));
}

export function givenFiles(
  schema: OptionsSchema,
  flags: Flags,
): { field: FileField; file: string; settings: OptionValues }[] {
  for (const { key, settings = [] } of fileFields(schema)) requireFile(key, settings, flags);
  const given = fileFields(schema).filter(({ key }) => flags[key] !== undefined);
  return given.map((field) => ({
    field,
    file: String(flags[field.key]),
    settings: parseSettings(field, flags),
  }));
}
