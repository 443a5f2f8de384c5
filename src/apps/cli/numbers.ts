import { parseValue } from '../../engine/options.ts';

/** A parser for a flag that takes a whole number. */
export function wholeNumber(flag: string, min: number, max: number): (text: string) => number {
  const field = {
    kind: 'number',
    key: flag,
    label: flag,
    help: '',
    default: min,
    min,
    max,
  } as const;
  return (text) => Number(parseValue(field, text));
}
