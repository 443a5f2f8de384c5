// What was read of a skipped item, for an editor to mend.

import * as v from 'valibot';
import { picturesSchema } from '../questions/picture.ts';
import { KINDS, LEVELS, type Question } from '../questions/question.ts';
import type { Draft } from './format.ts';

/** Well past what a question may hold, so that a long part can be shortened and is not lost. */
const MOST_LENGTH = 20_000;
const MOST_LISTED = 100;

const text = v.fallback(
  v.pipe(
    v.string(),
    v.transform((typed) => typed.slice(0, MOST_LENGTH)),
  ),
  '',
);

function listOf<T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  const capped = v.transform((items: T[]) => items.slice(0, MOST_LISTED));
  return v.fallback(v.pipe(v.array(item), capped), () => []);
}

function ifValid<T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

const draftSchema = v.object({
  kind: ifValid(v.picklist(KINDS)),
  text,
  choices: listOf(text),
  correct: listOf(v.pipe(v.number(), v.integer(), v.minValue(0))),
  prompts: ifValid(listOf(text)),
  tolerance: ifValid(v.number()),
  exact: ifValid(v.boolean()),
  explanation: ifValid(text),
  seconds: ifValid(v.pipe(v.number(), v.finite())),
  topic: ifValid(text),
  level: ifValid(v.picklist(LEVELS)),
  keepOrder: ifValid(v.boolean()),
  pictures: ifValid(picturesSchema),
  rich: ifValid(
    v.object({
      text: ifValid(text),
      choices: ifValid(listOf(v.nullable(text))),
      prompts: ifValid(listOf(v.nullable(text))),
      explanation: ifValid(text),
    }),
  ),
});

/** Every member has its type, but the whole may break any rule of `questionSchema`. */
export function unfinished(draft: Draft): Question {
  const read = v.parse(draftSchema, draft);
  const given = Object.entries(read).filter(
    ([field, value]) => value && !(field === 'kind' && value === 'choice'),
  );
  const correct = read.correct.filter((index) => index < read.choices.length);
  return { ...Object.fromEntries(given), text: read.text, choices: read.choices, correct };
}
