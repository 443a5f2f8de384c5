// The flags of a command that is not a game, described and checked like a game's options.
import { type ChoiceField, type NumberField, parseValue } from '../engine/options.ts';

/** As they were parsed from the command line, by camelCase name. */
export type Flags = Readonly<Record<string, unknown>>;

export function numberField(
  key: string,
  help: string,
  usual: number,
  [min, max]: [number, number],
): NumberField {
  return { kind: 'number', key, label: key, help, default: usual, min, max };
}

/** The first value is the default. */
export function choiceField(key: string, help: string, values: readonly string[]): ChoiceField {
  const choices = values.map((value) => ({ value, label: value }));
  return { kind: 'choice', key, label: key, help, default: values[0], choices };
}

export function numberIn(flags: Flags, field: NumberField): number {
  return Number(parseValue(field, flags[field.key] ?? field.default));
}

/** A parser for a flag that takes a whole number. */
export function wholeNumber(flag: string, min: number, max: number): (text: string) => number {
  const field = numberField(flag, '', min, [min, max]);
  return (text) => Number(parseValue(field, text));
}

/** A parser for a flag that takes seconds, which may be a fraction. */
export function seconds(flag: string): (text: string) => number {
  const field = { ...numberField(flag, '', 1, [0.001, 86_400]), step: 0.001 };
  return (text) => Number(parseValue(field, text));
}

export function portNumber(flag: string): (text: string) => number {
  return wholeNumber(flag, 0, 65_535);
}
