// What every type of module must provide, and the bomb's serial, which some of them read.

import type * as v from 'valibot';
import { msg, type Text } from '../../../engine/messages.ts';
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

/** What a module may know of the rest of the bomb. The player has been shown all of it. */
export interface BombContext {
  serial: string;
  /**
   * Only `generate` and `afterError` may read this, to stamp it on a face. An answer that read it
   * would change under a player who was still typing.
   */
  errors: number;
  /** The faces of the modules that have appeared so far: M1 is first. */
  earlier: readonly { type: string }[];
}

/** A module that is never done with. It does not count towards the bomb. */
export interface Recurrence {
  /** From being dealt with until it is back, with a new face. */
  restSeconds: number;
  /** How long it can be left before that counts as an error. */
  patienceSeconds: number;
  workSeconds: number;
}

export interface ManualPage<Words extends Text = Text> {
  /** What to send, in a few words. */
  task: Words;
  /** The same as a whole sentence, for the printed page. */
  taskSentence: Words;
  /** Short entries stand side by side. By default they take a line each. */
  layout?: 'across' | 'down';
  entries?: { when: Words; send: Words }[];
  /** A table whose first row and first column are headings. */
  grid?: Words[][];
  /** What must be known to use the page. */
  note?: Words;
}

/** A `Face` is what one module shows. The answer and the manual both follow from the `Rule`. */
export interface ModuleType<Face, Rule> {
  title: Text;
  /** Its name in a list, such as "wires and fuse". */
  noun: Text;
  /** How to recognise one, for a reader who cannot see it. */
  looks: Text;
  /** Every character that an answer can hold: its keypad. Never q or ?, which the shell takes. */
  keys: string;
  /** Stands in for `drawRule` under the default rule seed. */
  classicRule?: Rule;
  ruleSchema: v.GenericSchema<unknown, Rule>;
  readsSerial?: true;
  recurrence?: Recurrence;
  drawRule(random: Random): Rule;
  generate(random: Random, rule: Rule, sizes: ModuleSizes, context: BombContext): Face;
  /** The face it comes back with after a wrong instruction. No other event changes a face. */
  afterError?(face: Face, context: BombContext): Face;
  answer(face: Face, rule: Rule, context: BombContext): string;
  /** A sentence that names the rule behind the answer. */
  explain(face: Face, rule: Rule, context: BombContext): Text;
  describe(face: Face): Text;
  manual(rule: Rule): ManualPage;
}

/** Without I, O and Q, which pass for digits. */
const LETTERS = 'AAEEUUBCDFGHKLMNPRSTVWXZ';

/** Three letters and three digits, as in KAX-427. */
export function drawSerial(random: Random): string {
  const letters = Array.from({ length: 3 }, () => random.pick(LETTERS));
  return `${letters.join('')}-${random.between(100, 999)}`;
}

export function serialDigits(serial: string): number[] {
  return [...serial.slice(-3)].map(Number);
}

/** Of a button, and of a relay's lamp. */
export const LIGHTS = ['red', 'green', 'blue'] as const;
export type Light = (typeof LIGHTS)[number];

export function colourName(colour: Light): Text {
  return msg('bomb.colour', '{colour, select, red {red} green {green} other {blue}}', { colour });
}
