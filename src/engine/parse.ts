import * as v from 'valibot';
import { InputError } from './errors.ts';
import { plainLine } from './text.ts';

/** A function that checks untrusted data against a schema and names the first place that fails. */
export function parser<T>(what: string, schema: v.GenericSchema<unknown, T>): (raw: unknown) => T {
  return (raw) => {
    const result = v.safeParse(schema, raw, { abortEarly: true });
    if (result.success) return result.output;
    const [issue] = result.issues;
    const place = v.getDotPath(issue);
    const cause = `${place ? ` at ${place}` : ''}: ${issue.message}`;
    throw new InputError(`Not a valid ${what}${plainLine(cause).slice(0, 200)}`);
  };
}

export function integer(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
