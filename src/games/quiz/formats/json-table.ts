// JSON such as `{ question, options, answer }`. Its fields are titles, so it is read as a sheet is.

import { checkCount } from '../../../engine/documents/bounds.ts';
import { isRecord } from '../../../engine/parse.ts';
import { letterOf } from '../questions/question.ts';
import { isTrue } from '../questions/vocabulary.ts';
import { atQuestion, type BankFile, type BankItem, type Format, itemAt } from './format.ts';
import type { Fields } from './json.ts';
import { kindNamed } from './kind-words.ts';
import { readRows } from './sheet.ts';
import { findHeader, type Header, MAX_COLUMNS, type Row } from './sheet-header.ts';
import { type Meaning, meaningOf, wordsOf } from './titles.ts';

type Cell = [title: string, text: string];
interface Choice {
  text: string;
  /** What a key may call it. */
  name?: string;
  isRight?: boolean;
}

/** More than a question may have, so that a longer list is still refused. */
const MOST_LISTED = 10;
const ITEMS_TO_DETECT = 20;
const NAME_FIELD = /^(id|key|label|letter|letra)$/i;

function textOf(value: unknown): string {
  if (value === undefined || value === null) return '';
  if (isRecord(value) && typeof value.text === 'string') return value.text;
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** `"Mars"`, `{ text: "Mars", isCorrect: false }` or `{ id: "a", text: "Mars" }`. */
function choiceOf(value: unknown): Choice {
  if (!isRecord(value)) return { text: textOf(value) };
  const fields = Object.entries(value).slice(0, MOST_LISTED);
  const isMark = ([name]: [string, unknown]): boolean =>
    !NAME_FIELD.test(name) &&
    meaningOf(wordsOf(name).replace(/^(is|es|e|ist|est) /, '')) === 'correct';
  const mark = fields.find(isMark);
  const named = fields.find(([name]) => NAME_FIELD.test(name));
  const worded = fields.find(
    (field) => field !== mark && field !== named && typeof field[1] === 'string',
  );
  return {
    text: textOf(value.text ?? (worded ?? named)?.[1]),
    name: named && textOf(named[1]),
    isRight: mark && (mark[1] === 1 || isTrue(textOf(mark[1]))),
  };
}

/** A list, or an object by letter, or one that maps each choice to whether it is right. */
function choicesIn(value: object): Choice[] {
  if (Array.isArray(value)) return value.slice(0, MOST_LISTED).map(choiceOf);
  const entries = Object.entries(value).slice(0, MOST_LISTED);
  if (entries.every(([, flag]) => typeof flag === 'boolean')) {
    return entries.map(([text, isRight]) => ({ text, isRight }));
  }
  return entries
    .sort(([one], [other]) => one.localeCompare(other))
    .map(([name, choice]) => ({ ...choiceOf(choice), name }));
}

/** `[["a", "b"]]`, `[{ left, right }]` or `{ a: "b" }`, as a sheet would write each. */
function pairsIn(value: object): Choice[] {
  const sidesOf = (pair: unknown): unknown[] =>
    pair instanceof Object ? Object.values(pair) : [pair];
  const pairs = Array.isArray(value) ? value.map(sidesOf) : Object.entries(value);
  return pairs
    .slice(0, MOST_LISTED)
    .map((sides) => ({ text: sides.slice(-2).map(textOf).join(' → ') }));
}

function cellsOf(item: Fields, meaningFor: (name: string) => Meaning | undefined): Cell[] {
  const fields = Object.entries(item).slice(0, MAX_COLUMNS);
  const holding = (meaning: Meaning): [string, unknown] | undefined =>
    fields.find(([name, value]) => meaningFor(name) === meaning && value instanceof Object);
  const listed = holding('choices') ?? holding('answer');
  const isMatch = fields.some(
    ([name, value]) => meaningFor(name) === 'type' && kindNamed(textOf(value)) === 'match',
  );
  const choices = listed ? (isMatch ? pairsIn : choicesIn)(listed[1] as object) : [];
  const asKey = (text: string): string => {
    const place = choices.findIndex(({ name }) => name === text);
    return place < 0 ? text : `option ${letterOf(place)}`;
  };
  const cells = fields.flatMap(([name, value]): Cell[] => {
    if (name === listed?.[0]) return choices.map(({ text }, at) => [`option ${at + 1}`, text]);
    const meaning = meaningFor(name);
    const isKey = meaning === 'correct' || meaning === 'answer';
    if (!isKey && meaning !== 'wrong') return [[name, textOf(value)]];
    const texts = [value].flat().slice(0, MOST_LISTED).map(textOf);
    const title = meaning === 'answer' ? `correct ${name}` : name;
    return texts.map((text, at) => [at ? `${title} ${at + 1}` : title, isKey ? asKey(text) : text]);
  });
  const marked = choices.flatMap(({ isRight }, at) => (isRight ? `option ${letterOf(at)}` : []));
  return marked.length > 0 ? [['correct', marked.join()], ...cells] : cells;
}

/** The titles, and then a row for each item. */
function tableOf(items: unknown[]): Row[] {
  const meanings = new Map<string, Meaning | undefined>();
  const meaningFor = (name: string): Meaning | undefined => {
    if (!meanings.has(name)) meanings.set(name, meaningOf(wordsOf(name)));
    return meanings.get(name);
  };
  const records = items.map((item) => new Map(isRecord(item) ? cellsOf(item, meaningFor) : []));
  const titles = [...new Set(records.flatMap((cells) => [...cells.keys()]))].slice(0, MAX_COLUMNS);
  checkCount(titles.length * items.length, 'cells');
  return [titles, ...records.map((cells) => titles.map((title) => cells.get(title) ?? ''))];
}

function headerOf([titles]: Row[], { options }: BankFile): Header | undefined {
  const header = findHeader([titles], { ...options, columns: undefined, firstRow: undefined });
  return header?.keyStyle === 'auto' ? { ...header, keyStyle: 'json' } : header;
}

function read(source: BankFile): BankItem[] {
  const { items = [] } = source;
  checkCount(items.length, 'questions');
  const table = tableOf(items);
  const header = headerOf(table, source);
  if (!header) return [];
  const asked = header.roles.findIndex((role) => role === 'question' || role === 'term');
  const empty = [...table.keys()].filter((index) => table[index][asked].trim() === '');
  const rows = table.map((row) => (row[asked].trim() === '' ? [] : row));
  return [
    ...readRows(rows, header, atQuestion),
    ...empty.map((index) => itemAt(atQuestion(index), 'notAQuestion')),
  ];
}

function isOurOwn(item: unknown): boolean {
  return (
    isRecord(item) && 'text' in item && 'choices' in item && ('correct' in item || 'kind' in item)
  );
}

export const jsonTable: Format = {
  name: 'json',
  detects(source): boolean {
    const first = source.items?.slice(0, ITEMS_TO_DETECT) ?? [];
    return !first.some(isOurOwn) && headerOf(tableOf(first), source) !== undefined;
  },
  read,
};
