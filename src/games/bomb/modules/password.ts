import * as v from 'valibot';
import { integer } from '../../../engine/parse.ts';
import type { ModuleType } from './module.ts';

const LETTERS = [...'ABCDEFGHI'];

export interface PasswordFace {
  type: 'password';
  letters: string;
}

export interface PasswordRule {
  /** By letter. */
  digits: Record<string, number>;
}

export const password: ModuleType<PasswordFace, PasswordRule> = {
  title: 'Password',
  keys: '123456789',
  classicRule: { digits: { A: 9, B: 5, C: 2, D: 6, E: 8, F: 1, G: 7, H: 3, I: 4 } },
  ruleSchema: v.object({ digits: v.object(v.entriesFromList(LETTERS, integer(1, 9))) }),
  generate(random, _rule, { passwordLength }): PasswordFace {
    const length = random.between(passwordLength.min, passwordLength.max);
    const letters = Array.from({ length }, () => random.pick(LETTERS)).join('');
    return { type: 'password', letters };
  },
  answer: (face, rule) => [...face.letters].map((letter) => rule.digits[letter]).join(''),
  describe: (face) => `password ${face.letters}`,
  manual: (rule) => ({
    task: 'one digit per letter',
    layout: 'across',
    entries: LETTERS.map((letter) => ({ when: letter, send: String(rule.digits[letter]) })),
  }),
};
