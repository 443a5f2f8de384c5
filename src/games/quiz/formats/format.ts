import type { Question } from '../questions/question.ts';

export interface Skipped {
  where: string;
  /** Lower case and free of the bank's own text, so it can be shown to players. */
  reason: string;
}

export interface Bank {
  format: string;
  /** In the file's order. */
  questions: Question[];
  skipped: Skipped[];
}

/** One file, decoded once for all the formats that look at it. */
export interface Source {
  text: string;
  /** The items of the list that the file holds, if it is JSON. */
  items: unknown[] | undefined;
}

/** An item in the shape of a `Question`, still to be checked, or why it has no such shape. */
export type Entry = { where: string; draft: unknown } | Skipped;

export interface Format {
  name: string;
  detects(source: Source): boolean;
  read(source: Source): Entry[];
}
