// A typed number, which is right within the question's tolerance.

import { msg } from '../../../../engine/messages.ts';
import type { KindRules } from './kind.ts';
import { readingsOf } from './numeral.ts';

const TYPE_NUMBER = msg('quiz.refusal.typeNumber', 'Type a number alone, such as 12 or -3.5.');
const HIGHEST_GUESS = 100;

/** The ends count, although 0.4 - 0.3 is a little over 0.1 in floating point. */
function isWithin(given: number, value: number, tolerance: number): boolean {
  const rounding = 2 * Number.EPSILON * Math.max(Math.abs(given), Math.abs(value));
  return Math.abs(given - value) <= tolerance + rounding;
}

export const number: KindRules = {
  whyNot: (_, { text = '' }) => (readingsOf(text).length === 0 ? TYPE_NUMBER : undefined),
  isRight({ choices, tolerance = 0 }, { text = '' }): boolean {
    const [value] = readingsOf(choices[0]);
    return readingsOf(text).some((given) => isWithin(given, value, tolerance));
  },
  describe: (_, { text = '' }) => text.trim(),
  describeKey: ({ choices: [value], tolerance }) => (tolerance ? `${value} ± ${tolerance}` : value),
  groupOf: (_, { text = '' }) => readingsOf(text).join(' '),
  rightAnswer: ({ choices }) => ({ text: choices[0] }),
  guess: (_, random) => ({ text: String(random.between(0, HIGHEST_GUESS)) }),
};
