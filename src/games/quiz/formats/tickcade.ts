import type { Draft, Format } from './format.ts';
import { asText, type Fields, readItems, someItemHas } from './json.ts';

function isBlank(value: unknown): boolean {
  return value === null || (typeof value === 'string' && value.trim() === '');
}

function toDraft(item: Fields): Draft {
  const draft = Object.fromEntries(Object.entries(item).filter(([, value]) => !isBlank(value)));
  if (Array.isArray(draft.choices)) draft.choices = draft.choices.map(asText);
  if (typeof draft.correct === 'number') draft.correct = [draft.correct];
  if (typeof draft.seconds === 'string') draft.seconds = Number(draft.seconds);
  if (typeof draft.level === 'string') draft.level = draft.level.trim().toLowerCase();
  return { ...draft, warning: undefined };
}

/** Our own: `{ questions: [{ text, choices, correct }] }`, or the bare list. */
export const tickcade: Format = {
  name: 'tickcade',
  detects: (source) =>
    source.items?.length === 0 || ['choices', 'rich'].some((field) => someItemHas(source, field)),
  read: (source) => readItems(source, toDraft),
};
