import type * as v from 'valibot';
import type { Random } from '../../../engine/random.ts';

/** Both ends are included. */
export interface Range {
  min: number;
  max: number;
}

/** The numbers of a set-up that make modules harder or easier. */
export interface ModuleSizes {
  passwordLength: Range;
}

export interface ManualPage {
  /** What to send, in a few words. */
  task: string;
  /** Short entries stand side by side; long ones take a line each. */
  layout: 'across' | 'down';
  entries: { when: string; send: string }[];
}

/** A `Face` is what one module shows. The answer and the manual both follow from the `Rule`. */
export interface ModuleType<Face, Rule> {
  title: string;
  /** Every character that an answer can hold: its keypad. */
  keys: string;
  classicRule: Rule;
  ruleSchema: v.GenericSchema<unknown, Rule>;
  generate(random: Random, rule: Rule, sizes: ModuleSizes): Face;
  answer(face: Face, rule: Rule): string;
  describe(face: Face): string;
  manual(rule: Rule): ManualPage;
}
