import * as v from 'valibot';
import { msg, type Text } from '../../../engine/messages.ts';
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
  title: msg('bomb.password.title', 'Password'),
  noun: msg('bomb.password.noun', 'password'),
  looks: msg('bomb.password.looks', 'A display with a row of letters from A to I.'),
  keys: '123456789',
  classicRule: { digits: { A: 9, B: 5, C: 2, D: 6, E: 8, F: 1, G: 7, H: 3, I: 4 } },
  ruleSchema: v.object({ digits: v.object(v.entriesFromList(LETTERS, integer(1, 9))) }),
  drawRule(random): PasswordRule {
    const shuffled = random.shuffled(LETTERS);
    const pairs = LETTERS.map((letter) => [letter, shuffled.indexOf(letter) + 1]);
    return { digits: Object.fromEntries(pairs) };
  },
  generate(random, _rule, { passwordLength }): PasswordFace {
    const length = random.between(passwordLength.min, passwordLength.max);
    const letters = Array.from({ length }, () => random.pick(LETTERS)).join('');
    return { type: 'password', letters };
  },
  answer: (face, rule) => [...face.letters].map((letter) => rule.digits[letter]).join(''),
  explain(face, rule): Text {
    const pairs = [...new Set(face.letters)].map((letter) => `${letter}=${rule.digits[letter]}`);
    return msg('bomb.password.why', 'Each letter has its digit: {pairs}.', {
      pairs: pairs.join(' '),
    });
  },
  describe: ({ letters }) => msg('bomb.password.face', 'password {letters}', { letters }),
  manual: (rule) => ({
    task: msg('bomb.password.task', 'one digit per letter'),
    taskSentence: msg('bomb.password.taskSentence', 'Send one digit per letter.'),
    layout: 'across',
    entries: LETTERS.map((letter) => ({ when: letter, send: String(rule.digits[letter]) })),
  }),
};
