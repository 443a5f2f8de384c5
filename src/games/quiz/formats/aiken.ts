// Questions as people type them: Aiken and its relatives, and Markdown.

import { msg } from '../../../engine/messages.ts';
import { linesWithReferences } from '../pictures/references.ts';
import { letterOf, type Question } from '../questions/question.ts';
import { isTrue, isTruthValue, truthChoices } from '../questions/vocabulary.ts';
import { levelNamed, topicNamed } from './category.ts';
import {
  atLine,
  type BankFile,
  type BankItem,
  type Draft,
  type Format,
  indexesWhere,
  itemAt,
} from './format.ts';
import { CHOICE_LETTER, questionNumber, splitAtLetters } from './labels.ts';
import type { SkipReason } from './reasons.ts';
import { asMarkdown } from './rich-parts.ts';
import { choicesNamed, placesIn } from './sheet-key.ts';
import { itemsIn, type TextItem } from './text-items.ts';
import { areMarkdown, classifiedLines, type Label, type Line } from './text-lines.ts';

type Key = { choices: string[]; correct: number[] } | SkipReason;

const TITLE_DROPPED = msg('quiz.warning.title', 'the lines above it were read as a title');
const LETTER_AND_TEXT = /^\(?([A-Z])(?:[.)）．、:]|\s+[-–—]\s|\s(?=\())\s*(\S.*)$/i;
const LINES_TO_DETECT = 2000;
const QUESTION_LABEL = /^(Q|Question)\s?:\s*/;

function labelled({ tail }: TextItem, label: Label): string | undefined {
  return tail.find(({ kind }) => kind === label)?.text;
}

/** Whatever follows the choices and has no other label. */
function explanationOf({ tail }: TextItem): string {
  const lines = tail.filter(({ kind }) => ['explanation', 'text', 'code'].includes(kind));
  return lines
    .map(({ text }) => text)
    .join('\n')
    .trim();
}

function isInOrder(choices: Line[]): boolean {
  return choices.every(({ letter }, index) => letter === undefined || letter === letterOf(index));
}

/** Several choices may share a line. */
function onePerLine(choices: Line[]): Line[] {
  if (choices.length > 1 && isInOrder(choices)) return choices;
  return choices.flatMap((line) => {
    const parts = line.letter && !line.mark ? splitAtLetters(`${line.letter}) ${line.text}`) : [];
    if (parts.length < 2) return line;
    return parts.map((part) => ({
      ...line,
      letter: CHOICE_LETTER.exec(part)?.[1].toUpperCase(),
      text: part.replace(CHOICE_LETTER, ''),
    }));
  });
}

/** "B) Jupiter" or "B - it is the largest". The words must not name another choice. */
function rightByLetterAndText(texts: string[], key: string): number[] | SkipReason {
  const [, letter, words] = LETTER_AND_TEXT.exec(key) ?? [];
  if (!letter) return 'answerNotALetter';
  const right = placesIn(letter)[0] - 1;
  if (right >= texts.length) return 'keyNamesNothing';
  const named = choicesNamed(texts, words.replace(/^\((.*)\)$/, '$1'));
  const listsMore = /(,| and) \(?[A-Z][.)] /.test(words);
  return listsMore || (named.length > 0 && !named.includes(right)) ? 'keyDisagrees' : [right];
}

/** Letters such as "B" or "B, D" come before a choice that reads "B". */
function rightByKey(texts: string[], key: string): number[] | SkipReason {
  const named = choicesNamed(texts, key);
  const places = /\d|^\(?[A-Z][.)]\s+\w/i.test(key) ? [] : placesIn(key);
  const areLetters = places.length > 0 && !places.some(Number.isNaN);
  const areThere = areLetters && places.every((place) => place <= texts.length);
  if (named.length > 0 && (!areThere || /^\p{L}{2,}/u.test(key))) return named;
  if (areThere) return places.map((place) => place - 1);
  return areLetters ? 'keyNamesNothing' : rightByLetterAndText(texts, key);
}

function markedKey(choices: Line[], ticked: number[]): Key {
  const texts = choices.map(({ text }) => text);
  if (ticked.length > 0) return { choices: texts, correct: ticked };
  const starred = indexesWhere(choices, ({ mark }) => mark === 'weak');
  if (starred.length !== 1) return 'noAnswerLine';
  const bare = texts[starred[0]].replace(/^\*\*(.*)\*\*$|^\*(.*)$|^(.*)\*$/, '$1$2$3');
  return { choices: texts.with(starred[0], bare), correct: starred };
}

function keyOf(item: TextItem): Key {
  const lines = onePerLine(item.choices);
  const key = labelled(item, 'correct');
  const ticked = indexesWhere(lines, ({ mark }) => mark === 'sure');
  if (!isInOrder(lines)) return 'lettersOutOfOrder';
  if (key === undefined) return markedKey(lines, ticked);
  if (lines.length === 0) {
    if (!isTruthValue(key)) return 'noChoices';
    return { choices: truthChoices([key]), correct: [isTrue(key) ? 0 : 1] };
  }
  const choices = lines.map(({ text }) => text.trim());
  const correct = rightByKey(choices, key);
  if (typeof correct === 'string') return correct;
  return ticked.every((index) => correct.includes(index)) ? { choices, correct } : 'keyDisagrees';
}

/** The line that carries the question's number. A list inside the question has several. */
function numberedLine(head: Line[]): number {
  const numbered = indexesWhere(head, ({ number }) => number !== undefined);
  const [first = -1] = numbered;
  const isList = numbered.length > 1 && head[numbered[1]].number === 2 && !head[first].isHeading;
  return isList ? -1 : first;
}

/** Headings above the question's own are titles. So is all that opens the file. */
function titleLength(head: Line[], numbered: number, isFirst: boolean): number {
  const own = numbered >= 0 ? numbered : head.findLastIndex(({ isHeading }) => isHeading);
  const above = head.slice(0, Math.max(0, own));
  const words = above.findIndex(({ isHeading }) => !isHeading);
  return isFirst || words < 0 ? above.length : words;
}

function toItem(item: TextItem, isFirst: boolean, areNumbered: boolean): BankItem {
  const numbered = areNumbered ? numberedLine(item.head) : -1;
  const start = titleLength(item.head, numbered, isFirst);
  const where = atLine((item.head[start] ?? item.choices[0] ?? item.tail[0]).at);
  const key = keyOf(item);
  const lines = item.head.map(({ kind, text, raw }, at) => {
    if (at === numbered) return questionNumber(text.trim())?.rest;
    return kind === 'text' ? text : raw;
  });
  const draft: Draft = {
    text: lines.slice(start).join('\n').replace(QUESTION_LABEL, ''),
    ...(typeof key === 'string'
      ? { choices: item.choices.map(({ text }) => text), fault: key }
      : key),
    several: item.choices.some(({ hasBox }) => hasBox) ? 'all' : undefined,
    explanation: explanationOf(item),
    topic: topicNamed(labelled(item, 'topic') ?? ''),
    level: levelNamed(labelled(item, 'level') ?? ''),
    warning: item.head.slice(0, start).every((line) => line.isHeading) ? undefined : TITLE_DROPPED,
  };
  return itemAt(where, draft);
}

/** Bold type on the right choices alone is their mark, and must not be shown. */
function inMarkdown(item: BankItem): BankItem {
  if (!('draft' in item)) return item;
  // A question whose key cannot be read has no `correct`.
  const { text, choices, correct = [], explanation } = item.draft as Required<Question>;
  const isBold = (choice: string): boolean => /^\*\*[^*]+\*\*\W?$/.test(choice.trim());
  const isMarked = choices.every((choice, index) => isBold(choice) === correct.includes(index));
  const draft = {
    ...item.draft,
    text: asMarkdown(text),
    choices: choices.map((choice) => asMarkdown(isMarked ? choice.replaceAll('**', '') : choice)),
    explanation: asMarkdown(explanation),
  };
  return { ...item, draft };
}

function read({ lines }: BankFile): BankItem[] {
  const classified = classifiedLines(linesWithReferences(lines));
  const items = itemsIn(classified);
  const numbered = items.filter(({ head }) => numberedLine(head) >= 0);
  const areNumbered = 2 * numbered.length >= items.length;
  const found = items.map((item, index) => toItem(item, index === 0, areNumbered));
  return areMarkdown(classified) ? found.map(inMarkdown) : found;
}

function opening({ lines }: BankFile): Line[] {
  return classifiedLines(lines.slice(0, LINES_TO_DETECT));
}

/** A question and its choices, then a line such as `ANSWER: B`. */
export const aiken: Format = {
  name: 'aiken',
  detects(source): boolean {
    const lines = opening(source);
    const hasChoices = lines.some(({ kind }) => kind === 'choice');
    return lines.some(({ kind, text }) => kind === 'correct' && (hasChoices || isTruthValue(text)));
  },
  read,
};

/** The same with `[x]`, a star or a tick on the right choice. */
export const markedChoices: Format = {
  name: 'marked-choices',
  detects: (source) => opening(source).some(({ kind, mark }) => kind === 'choice' && mark),
  read,
};
