import { parseValue } from '../../engine/options.ts';
import { numberField } from '../../ui/flags.ts';

/** A parser for a flag that takes a whole number. */
export function wholeNumber(flag: string, min: number, max: number): (text: string) => number {
  const field = numberField(flag, '', min, [min, max]);
  return (text) => Number(parseValue(field, text));
}
