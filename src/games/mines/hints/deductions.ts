// The kinds of deduction, under the names that grades, hints and statistics share.
import { msg, type Text } from '../../../engine/messages.ts';

/** Easiest first. With no mine left to find, the mine count is a `single` clue like any other. */
export const DEDUCTIONS = ['single', 'pair', 'group', 'count'] as const;
export type Deduction = (typeof DEDUCTIONS)[number];

export function isHarder(one: Deduction, other: Deduction): boolean {
  return DEDUCTIONS.indexOf(one) > DEDUCTIONS.indexOf(other);
}

export const DEDUCTION_NAMES: Record<Deduction, Text> = {
  single: msg('mines.deduction.single', 'One clue'),
  pair: msg('mines.deduction.pair', 'Two clues'),
  group: msg('mines.deduction.group', 'Many clues'),
  count: msg('mines.deduction.count', 'Mine count'),
};
