import type { Question } from '../questions/question.ts';

export interface Remark {
  /** Such as "line 12", "row 9" or "question 3". */
  where: string;
  /** Lower case and free of the bank's own text, so it can be shown to players. */
  reason: string;
}

/** Part of the library's API, as are `Question` and `Remark`: fields may be added, but not changed. */
export interface Bank {
  format: string;
  /** In the file's order. */
  questions: Question[];
  skipped: Remark[];
  /** About questions that are playable, but worth a second look. They may hint at the key. */
  warnings: Remark[];
}

/** One file, decoded once for all the formats that look at it. */
export interface BankFile {
  text: string;
  lines: string[];
  /** The items of the list that the file holds, if it is JSON. */
  items: unknown[] | undefined;
}

/** An item in the shape of a `Question`, still to be checked. `warning` is the reader's doubt. */
export type Draft = { readonly [Field in keyof Question]?: unknown } & { warning?: string };

export type BankItem = { where: string; draft: Draft } | Remark;

export interface Format {
  name: string;
  detects(source: BankFile): boolean;
  read(source: BankFile): Iterable<BankItem> | Promise<Iterable<BankItem>>;
}

/** `reading` is a draft, or the reason why the item gives none. */
export function itemAt(where: string, reading: Draft | string): BankItem {
  return typeof reading === 'string' ? { where, reason: reading } : { where, draft: reading };
}

export const NEEDS_MEDIA = 'it needs a picture, sound or video';
export const NOT_A_CHOICE = 'it is not multiple choice or true/false';
export const KEY_NAMES_NOTHING = 'the right answer names none of the choices';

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
