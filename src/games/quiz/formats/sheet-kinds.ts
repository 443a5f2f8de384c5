// The key of a row that is no plain choice.

import { msg } from '../../../engine/messages.ts';
import type { Draft } from './format.ts';
import { acceptedKey, matchKey, numberKey, orderKey } from './keys.ts';
import { choicesNamed, type KeyedRow, type KeyStyle, placesIn } from './sheet-key.ts';

/** The first that every pair has divides them. */
const PAIR_SIGNS = ['→', '->', '=>', '::', '|', ' = ', '=', ': ', ' - '];
const ITEM_SIGNS = ['\n', '|', ';', '→', '->', '>', '<', ','];
const BETWEEN_ANSWERS = /\n|(?<=[^|])\|(?=[^|])/;
/** Not 007, 0101 or 3/4, where the spelling may be what is asked, nor 1,000. */
const PLAIN_NUMBER = /^-?(0|[1-9]\d{0,8})([.,](\d{1,2}|\d{4,6}))?$|±/;
const MAYBE_THOUSANDS = /^-?[1-9]\d{0,2}\.000$/;

const MAYBE_A_LIST = msg(
  'quiz.warning.maybeAList',
  'the whole cell is one answer: put | between different right answers',
);

const WILDCARD = msg(
  'quiz.warning.wildcard',
  'a * in an answer stands for any text: write \\* for a star',
);

function textsOf({ choices }: KeyedRow): string[] {
  return choices.map(({ text }) => text);
}

/** Quizizz lists the accepted answers as choices, and leaves the key empty. */
export function typedKey(row: KeyedRow): Draft {
  const cells = row.keys.length > 0 ? row.keys : textsOf(row);
  const accepted = cells.flatMap((cell) => cell.split(BETWEEN_ANSWERS)).map((one) => one.trim());
  const hasStar = accepted.some((one) => /[^\\*]\*+[^*]/.test(one));
  const mayBeAList = accepted.length === 1 && /\p{L}(; ?| ?\/ ?|, | or )\p{L}/u.test(accepted[0]);
  return {
    ...acceptedKey(accepted.filter(Boolean)),
    warning: [mayBeAList ? MAYBE_A_LIST : [], hasStar ? WILDCARD : []].flat(),
  };
}

export function numericKey(row: KeyedRow, tolerance: string): Draft {
  const cells = row.keys.length > 0 ? row.keys : textsOf(row);
  const margin = tolerance && `±${tolerance.replace(/^(±|\+\/?-)/, '')}`;
  const key = numberKey(cells.map((cell) => ({ text: cell + margin, mark: 100 })));
  return cells.some((cell) => MAYBE_THOUSANDS.test(cell))
    ? { ...key, fault: 'unclearNumber' }
    : key;
}

/** For a row that is known to be typed, but not as which kind. */
export function typedOrNumericKey(row: KeyedRow, tolerance: string): Draft {
  const isNumber = tolerance !== '' || (row.keys.length === 1 && PLAIN_NUMBER.test(row.keys[0]));
  return isNumber ? numericKey(row, tolerance) : typedKey(row);
}

export function pairsKey(row: KeyedRow): Draft {
  const cells = textsOf(row);
  const sign = PAIR_SIGNS.find((one) => cells.every((cell) => cell.includes(one)));
  if (!sign) return { kind: 'match', choices: cells, fault: 'notPairs' };
  const sides = cells.map((cell) => cell.split(sign));
  return matchKey(sides.map(([left, ...right]) => [left.trim(), right.join(sign).trim()]));
}

function orderByPlace({ keys, choices }: KeyedRow): number[] {
  const key = keys.join();
  const places = placesIn(
    /^[A-H]+$|^\d+$/.test(key) ? [...key].join() : key.replace(/[-<>→]/g, ' '),
  );
  const offset = places.includes(0) && choices[0].number !== 0 ? 1 : 0;
  return places.map((place) => choices.findIndex(({ number }) => number === place + offset));
}

function ordersByText(row: KeyedRow): number[][] {
  const lists = [row.keys, ...ITEM_SIGNS.map((sign) => row.keys[0].split(sign))];
  return lists.map((list) => list.map((item) => choicesNamed(textsOf(row), item.trim())[0] ?? -1));
}

/** With no key the items stand in their right order. So they do in a key with no choices. */
export function orderedKey(row: KeyedRow, style: KeyStyle): Draft {
  const { keys, choices } = row;
  const listed = orderKey(textsOf(row));
  if (keys.length === 0) return listed;
  if (choices.length === 0) {
    const sign = ITEM_SIGNS.find((one) => keys[0].includes(one)) ?? '\n';
    return orderKey(keys.length > 1 ? keys : keys[0].split(sign).map((item) => item.trim()));
  }
  const isWhole = (order: number[]): boolean =>
    order.length === choices.length && choices.every((_, index) => order.includes(index));
  const byPlace = style === 'text' ? undefined : [orderByPlace(row)].find(isWhole);
  const byText = ordersByText(row).find(isWhole);
  const isUnsaid = style === 'auto' || style === 'json';
  if (isUnsaid && byPlace && byText && `${byPlace}` !== `${byText}`) {
    return { ...listed, fault: 'ambiguousKey' };
  }
  return { ...listed, correct: byPlace ?? byText ?? [] };
}
