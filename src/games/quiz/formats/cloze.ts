// Moodle's embedded answers, such as `{1:SHORTANSWER:=Paris}`. One gap makes a question.

import type { Draft } from './format.ts';
import { choiceKey, type MarkedAnswer, numberKey, textKey } from './keys.ts';
import { BLANK } from './notation.ts';

const GAP = /\{\d*:([A-Z_]{2,20}):((?:\\.|(?!\{\d*:[A-Z])[^\\}]){0,20000})\}/g;
const MARK = /^\s*(?:=|%(-?\d+(?:[.,]\d+)?)%)/;

function answersIn(body: string, read: (text: string) => string): MarkedAnswer[] {
  const answers = body.split(/(?<!\\)~/).filter((answer) => answer.trim());
  return answers.map((answer) => {
    const [sign, weight = '100'] = MARK.exec(answer) ?? [];
    const [text] = answer.replace(MARK, '').split(/(?<![\\&])#/);
    return {
      text: read(text.replace(/\\([}#~/"\\])/g, '$1').trim()),
      mark: sign ? Number(weight.replace(',', '.')) : 0,
    };
  });
}

export function withBlanks(text: string): string {
  return text.replace(GAP, BLANK);
}

/** `wordsOf` reads a choice, and `literal` an answer that is typed. */
export function clozeKey(
  text: string,
  wordsOf: (marked: string) => string,
  literal: (marked: string) => string,
): Draft {
  const gaps = [...text.matchAll(GAP)];
  if (gaps.length !== 1) return { fault: gaps.length > 1 ? 'severalGaps' : 'noKey' };
  const [, type, body] = gaps[0];
  if (/^(NUMERICAL|NM)$/.test(type)) return numberKey(answersIn(body, literal));
  if (/^(SHORTANSWER|SA|MW)/.test(type)) return textKey(answersIn(body, literal), /C$/.test(type));
  if (!/^(MULTI|MC|MR)/.test(type)) return { fault: 'otherKind' };
  const kind = /^(MULTIRESPONSE|MR)/.test(type) ? 'all' : 'choice';
  const isShuffled = type.endsWith('S');
  return { ...choiceKey(answersIn(body, wordsOf), kind), keepOrder: !isShuffled || undefined };
}
