import { type Message, msg, type Text } from '../../../engine/messages.ts';
import type { StoredPictures } from '../questions/picture.ts';
import type { Question } from '../questions/question.ts';
import { SKIP_REASONS, type SkipReason } from './reasons.ts';

export interface Remark {
  /** Such as "line 12", "row 9" or "question 3". */
  where: string;
  /** Lower case and free of the bank's own text, so it can be shown to players. */
  reason: string;
}

export interface RemarkText {
  where: Text;
  reason: Text;
}

/** A remark as the game keeps it. Banks from the library and from older saves have no `text`. */
export interface KeptRemark extends Remark {
  text?: RemarkText;
  /** As much of a skipped question as was read, key included. See `unfinished`. */
  draft?: Question;
  /** How many playable questions stood before a skipped one. */
  after?: number;
}

/** Part of the library's API, as are `Question` and `Remark`: fields may be added, but not changed. */
export interface Bank {
  format: string;
  /** In the file's order. */
  questions: Question[];
  skipped: Remark[];
  /** About questions that are playable, but worth a second look. They may hint at the key. */
  warnings: Remark[];
  /** Absent if no question has one. */
  pictures?: StoredPictures;
}

/** What a form needs, to let the user say what a sheet's columns hold. */
export interface Outline {
  /** Each with its first few cells. */
  columns: { cells: string[]; role: string }[];
  firstRow: number;
}

/** A bank as the game keeps it. */
export interface KeptBank extends Bank {
  skipped: KeptRemark[];
  outline?: Outline;
}

/** What the user says about a file, where its content may not tell. */
export interface ReadOptions {
  /** A label such as `windows-1252` or `gbk`. */
  encoding?: string;
  /** What each column of a sheet holds, from the left: `question,choice,choice,correct`. */
  columns?: string;
  /** The row of a sheet's first question, counted from 1. */
  firstRow?: number;
  /** How a sheet or JSON gives the right answer. */
  keys?: 'auto' | 'from-0' | 'from-1' | 'text';
  /** How to ask a question that has an answer and no choices. */
  answers?: 'auto' | 'typed' | 'flashcards';
  /** What several right choices mean, where the format does not say. */
  several?: 'auto' | 'any' | 'all';
}

/** One file, decoded once for all the formats that look at it. */
export interface BankFile {
  text: string;
  lines: string[];
  json?: unknown;
  /** The items of the list that the file holds, if it is JSON. */
  items: unknown[] | undefined;
  options: ReadOptions;
}

/** An item in the shape of a `Question`, still to be checked. */
export type Draft = { readonly [Field in keyof Question]?: unknown } & {
  /** The reader's doubt. */
  warning?: Text | Text[];
  /** What several keys usually mean in its layout, which is less sure than a `kind`. */
  several?: 'any' | 'all';
  /** Why it is skipped, whatever else it holds. */
  fault?: SkipReason | Message;
};

/** Finds a file that a question carries with it. A choice goes by its index. */
export type Attached = (
  source: string,
  part: 'text' | 'explanation' | number,
) => Uint8Array | undefined;

/** A question, why one is skipped, a warning about no one question, or how a sheet is laid out. */
export type BankItem =
  | { where: Text; draft: Draft; attached?: Attached }
  | RemarkText
  | { where: Text; warning: Text }
  | { outline: Outline };

export interface Format {
  name: string;
  detects(source: BankFile): boolean;
  read(source: BankFile): Iterable<BankItem> | Promise<Iterable<BankItem>>;
}

/** `reading` is a draft, or the reason why the item gives none. */
export function itemAt(where: Text, reading: Draft | SkipReason): BankItem {
  if (typeof reading === 'string') return { where, reason: SKIP_REASONS[reading] };
  return { where, draft: reading };
}

export function atLine(number: number): Text {
  return msg('quiz.where.line', 'line {number}', { number });
}

export function atQuestion(number: number): Text {
  return msg('quiz.where.question', 'question {number}', { number });
}

export function indexesWhere<T>(items: readonly T[], holds: (item: T) => boolean): number[] {
  return items.flatMap((item, index) => (holds(item) ? [index] : []));
}

/** The choices that read as `key` does. Letter case counts only if it tells them apart. */
export function choicesReading(choices: readonly string[], key: string): number[] {
  const exact = indexesWhere(choices, (choice) => choice === key);
  if (exact.length > 0) return exact;
  const folded = key.toLowerCase();
  const loose = indexesWhere(choices, (choice) => choice.toLowerCase() === folded);
  return loose.length === 1 ? loose : [];
}

export function trueOrFalse(isTrue: boolean): Pick<Question, 'choices' | 'correct'> {
  return { choices: ['True', 'False'], correct: [isTrue ? 0 : 1] };
}
