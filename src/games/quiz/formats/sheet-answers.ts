// The choices and the key of each row of a sheet.

import { msg } from '../../../engine/messages.ts';
import { isTrue, isTruthValue, truthChoices } from '../questions/vocabulary.ts';
import type { Draft } from './format.ts';
import { kindNamed, type NamedKind } from './kind-words.ts';
import { meaningChoices, splitChoices } from './sheet-choices.ts';
import {
  askedColumn,
  cellAt,
  cellOf,
  choiceCount,
  filled,
  type Header,
  type Row,
} from './sheet-header.ts';
import { type ChoiceCell, KeyColumn, type KeyedRow } from './sheet-key.ts';
import { numericKey, orderedKey, pairsKey, typedKey, typedOrNumericKey } from './sheet-kinds.ts';

interface AnswerRow extends KeyedRow {
  kind: NamedKind | undefined;
  wrong: string[];
  tolerance: string;
}

/** The titles of Kahoot and Blooket, in which any right choice scores. */
const ANY_SCORES = /answer\(s\)/i;
const PLACE = /^[a-h1-8]$/i;
const TAKEN_AS_CHOICE = msg(
  'quiz.warning.picked',
  'it has choices and a key, so its answer is picked and not typed',
);
const TAKEN_AS_TYPED = msg('quiz.warning.typed', 'it has no choices, so its answer must be typed');

function choicesOf(rows: Row[], header: Header): ChoiceCell[][] {
  const lists = splitChoices(rows.map((row) => cellOf(row, header, 'choices')));
  return rows.map((row, index) => {
    const cells =
      header.choices.length > 0
        ? header.choices.map(({ column, number }) => ({ text: cellAt(row, column), number }))
        : lists[index].map((text, place) => ({ text, number: place + 1 }));
    return cells.filter(({ text }) => text !== '');
  });
}

/** A blank to fill in may still come with choices to pick from. */
function isPicked({ kind, keys, choices, wrong }: AnswerRow): boolean {
  if (kind !== 'text' && kind !== 'number') return !kind || kind === 'choice' || kind === 'all';
  return keys.length > 0 && choices.length + 2 * wrong.length > 1;
}

function keyOfKind(row: AnswerRow, { keyStyle }: Header): Draft {
  if (row.kind === 'order') return orderedKey(row, keyStyle);
  if (row.kind === 'match') return pairsKey(row);
  if (row.kind === 'other') return { fault: 'otherKind' };
  // Blooket's key numbers its one choice.
  const given =
    row.choices.length === 1 && /^[1a]$/i.test(row.keys[0]) ? { ...row, keys: [] } : row;
  if (row.kind === 'number') return numericKey(given, row.tolerance);
  return row.kind === 'essay' ? { ...typedKey(given), fault: 'essay' } : typedKey(given);
}

/** Among other rows that have choices it is typed. A sheet of such rows could be flashcards. */
function loneKey(row: AnswerRow, header: Header, hasChoices: boolean): Draft {
  const key = typedOrNumericKey(row, row.tolerance);
  if (row.kind) return { choices: row.keys, correct: [0] };
  if (header.answers === 'typed' || row.tolerance) return key;
  if (!hasChoices) return { ...key, fault: 'typedOrCards' };
  if (PLACE.test(row.keys[0])) return { fault: 'keyNamesNothing' };
  return { ...key, warning: [TAKEN_AS_TYPED, key.warning ?? []].flat() };
}

function pickedKind({ kind }: AnswerRow, isAny: boolean): Draft {
  if (kind === 'all' || kind === 'choice') return { kind };
  return { several: isAny ? 'any' : undefined, warning: kind && TAKEN_AS_CHOICE };
}

function pickedKey({ keys, wrong, ...row }: AnswerRow, column: KeyColumn, index: number): Draft {
  const choices = row.choices.map(({ text }) => text);
  if (keys.length === 0) return { choices: [...choices, ...wrong], fault: 'noKey' };
  if (choices.length === 0) return { choices: [...keys, ...wrong], correct: [...keys.keys()] };
  const correct = column.rightChoices(index);
  return typeof correct === 'string' ? { choices, fault: correct } : { choices, correct };
}

function cardKeys(rows: Row[], header: Header, meanings: string[]): Draft[] {
  const pairs = rows.map((row, at) => ({
    term: cellAt(row, askedColumn(header)),
    meaning: meanings[at],
  }));
  return meaningChoices(pairs).map((key, at) => (meanings[at] ? key : { fault: 'noKey' }));
}

function answerRows(rows: Row[], header: Header): AnswerRow[] {
  const keyRole = header.roles.includes('question') ? 'correct' : 'meaning';
  return choicesOf(rows, header).map((choices, at) => ({
    kind: keyRole === 'correct' ? kindNamed(cellOf(rows[at], header, 'type')) : undefined,
    choices,
    keys: filled(rows[at], header, header.roles.includes('correct') ? 'correct' : keyRole),
    wrong: filled(rows[at], header, 'wrong'),
    tolerance: cellOf(rows[at], header, 'tolerance'),
  }));
}

function isFlashcards(header: Header): boolean {
  const { roles, answers } = header;
  if (roles.includes('meaning') && !roles.includes('correct')) return answers !== 'typed';
  return answers === 'flashcards' && choiceCount(header) === 0;
}

export function keysOf(rows: Row[], header: Header): Draft[] {
  const answers = answerRows(rows, header);
  const firstKeys = answers.map(({ keys }) => keys[0] ?? '');
  if (isFlashcards(header)) return cardKeys(rows, header, firstKeys);
  const picked = answers.map((row) => (isPicked(row) ? row : { keys: [], choices: [] }));
  const column = new KeyColumn(picked, header.keyStyle);
  const truths = truthChoices(firstKeys);
  const hasChoices = answers.some(({ choices, wrong }) => choices.length + wrong.length > 0);
  const isAny = ANY_SCORES.test(cellOf(header.titles, header, 'correct'));
  return answers.map((row, index): Draft => {
    if (!isPicked(row)) return keyOfKind(row, header);
    const isLone = row.keys.length > 0 && row.choices.length + row.wrong.length === 0;
    if (!isLone) return { ...pickedKind(row, isAny), ...pickedKey(row, column, index) };
    const [key] = row.keys;
    if (isTruthValue(key)) return { choices: truths, correct: [isTrue(key) ? 0 : 1] };
    return loneKey(row, header, hasChoices);
  });
}
