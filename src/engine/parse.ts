// Checks for data from files and peers.

import * as v from 'valibot';
import { InputError } from './errors.ts';
import { msg, type Text } from './messages.ts';
import { plainLine } from './text.ts';

const LONGEST_DETAIL = 160;

/** A function that checks untrusted data against a schema and names the first place that fails. */
export function parser<T>(what: Text, schema: v.GenericSchema<unknown, T>): (raw: unknown) => T {
  return (raw) => {
    const result = v.safeParse(schema, raw, { abortEarly: true });
    if (result.success) return result.output;
    const [issue] = result.issues;
    const place = v.getDotPath(issue);
    const brief = (text: string): string => plainLine(text).slice(0, LONGEST_DETAIL);
    const values = { what, place: brief(place ?? ''), cause: brief(issue.message) };
    throw new InputError(
      place
        ? msg('data.invalidAt', 'Not a valid {what} at {place}: {cause}', values)
        : msg('data.invalid', 'Not a valid {what}: {cause}', values),
    );
  };
}

export function integer(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function hasRepeats(values: readonly unknown[]): boolean {
  return new Set(values).size < values.length;
}
