import { digest } from '../../../engine/hash.ts';
import type { Question } from './question.ts';

/** How many missed questions one game brings back. */
export const MOST_BROUGHT_BACK = 10;
export const ID_LENGTH = 8;

/** A view's pictures do not say where they are. */
type Shown = { hash: string; in?: string };

/** The same wherever a question stands in whichever file, however its choices are shuffled. */
export function questionId({
  text,
  choices,
  pictures = [],
}: Pick<Question, 'text' | 'choices'> & { pictures?: Shown[] }): string {
  const asked = pictures.filter((one) => one.in !== 'explanation').map(({ hash }) => hash);
  return digest(JSON.stringify([text, [...choices].sort(), ...asked])).slice(0, ID_LENGTH);
}

export function splitIds(ids: unknown): string[] {
  return typeof ids === 'string' && ids !== '' ? ids.split('.') : [];
}

export function joinIds(ids: readonly string[]): string {
  return ids.join('.');
}

/** Every other question from the first is a missed one: in a game for two, those are player 1's. */
export function withMissedFirst(order: Question[], missed: string): Question[] {
  const ids = new Set(splitIds(missed));
  if (ids.size === 0) return order;
  const back = order.filter((question) => ids.has(questionId(question)));
  const rest = order.filter((question) => !back.includes(question));
  const opening = back.flatMap((question, index) => [question, ...rest.slice(index, index + 1)]);
  return [...opening, ...rest.slice(back.length)];
}
