// A question as the editor holds it, and as My banks stores it. It may be half written, and it keeps
// what was typed when its kind is changed.

import * as v from 'valibot';
import { picturesSchema, type StoredPictures } from '../questions/picture.ts';
import { isTyped, KINDS, LEVELS, letterOf, type Question } from '../questions/question.ts';
import { escapeMarkdown } from '../rich/write.ts';

export const draftSchema = v.object({
  kind: v.picklist(KINDS),
  text: v.string(),
  /**
   * Choices, accepted answers, or items in their right order. In a `match`, `text` is the prompt,
   * and a row without one is a spare answer. Blank rows are left out of the question.
   */
  rows: v.array(v.object({ text: v.string(), match: v.string(), isRight: v.boolean() })),
  explanation: v.string(),
  pictures: picturesSchema,
  tolerance: v.string(),
  seconds: v.string(),
  topic: v.string(),
  level: v.picklist(['', ...LEVELS]),
  exact: v.boolean(),
  keepOrder: v.boolean(),
  /** Its texts are Markdown, except the answers that players type. */
  isFormatted: v.boolean(),
  /** Where a file had it, and why it was skipped there, in English. */
  skipped: v.optional(v.object({ where: v.string(), reason: v.string() })),
  /** It looks whole although it was skipped, so it waits until its author has seen it. */
  isHeld: v.optional(v.boolean()),
});

export type Draft = v.InferOutput<typeof draftSchema>;
export type Row = Draft['rows'][number];

export interface DraftBank {
  drafts: Draft[];
  pictures: StoredPictures;
}

export const BLANK_ROW: Row = { text: '', match: '', isRight: false };
const FIRST_ROWS = 4;

export function blankDraft(): Draft {
  const rows = Array<Row>(FIRST_ROWS).fill(BLANK_ROW);
  return { ...draftOf({ text: '', choices: [], correct: [] }), rows, isFormatted: true };
}

export function isFilled(text: string): boolean {
  return text.trim() !== '';
}

/** Nothing has been written in it, so it is no question yet, and no mistake. */
export function isBlank({ text, rows, explanation, pictures, skipped }: Draft): boolean {
  if (skipped || pictures.length > 0 || isFilled(text + explanation)) return false;
  return !rows.some((row) => isFilled(row.text + row.match));
}

export function hasLetters({ kind }: Draft): boolean {
  return kind === 'choice' || kind === 'all';
}

/** Only these rows, in this order. A picture that shows one of them follows it. */
export function withRows(
  { rows, pictures }: Draft,
  order: number[],
): Pick<Draft, 'rows' | 'pictures'> {
  const letters = order.map(letterOf);
  return {
    rows: order.map((at) => rows[at]),
    pictures: pictures.map(({ label = '', ...picture }) =>
      letters.includes(label) ? { ...picture, label: letterOf(letters.indexOf(label)) } : picture,
    ),
  };
}

/** Beside a formatted part, a plain one must be escaped to stay as it is. */
function sourceOf(question: Question, plain = '', rich?: string | null): string {
  return rich || (question.rich ? escapeMarkdown(plain) : plain);
}

function rowsOf(question: Question): Row[] {
  const { kind, choices, correct, prompts = [], pictures = [], rich } = question;
  const choice = (at: number): string =>
    isTyped(question) ? choices[at] : sourceOf(question, choices[at], rich?.choices?.[at]);
  const all = [...choices.keys()];
  if (kind === 'match') {
    const pairs = prompts.map((prompt, at) => ({
      ...BLANK_ROW,
      text: sourceOf(question, prompt, rich?.prompts?.[at]),
      match: choice(correct[at]),
    }));
    const spares = all.filter((at) => !correct.slice(0, prompts.length).includes(at));
    return [...pairs, ...spares.map((at) => ({ ...BLANK_ROW, match: choice(at) }))];
  }
  const order = kind === 'order' ? [...new Set([...correct, ...all])] : all;
  const isMarked = (at: number): boolean => kind !== 'order' && correct.includes(at);
  const isOnlyPicture = (at: number): boolean =>
    choices[at] === letterOf(at) && pictures.some(({ label }) => label === choices[at]);
  return order.map((at) => ({
    ...BLANK_ROW,
    text: isOnlyPicture(at) ? '' : choice(at),
    isRight: isMarked(at),
  }));
}

export function draftOf(question: Question): Draft {
  const { rich } = question;
  return {
    kind: question.kind ?? 'choice',
    text: sourceOf(question, question.text, rich?.text),
    rows: rowsOf(question),
    explanation: sourceOf(question, question.explanation, rich?.explanation),
    pictures: question.pictures ?? [],
    tolerance: String(question.tolerance || ''),
    seconds: String(question.seconds ?? ''),
    topic: question.topic ?? '',
    level: question.level ?? '',
    exact: question.exact ?? false,
    keepOrder: question.keepOrder ?? false,
    isFormatted: rich !== undefined,
  };
}
