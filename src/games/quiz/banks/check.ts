// Makes a question of a draft, and says what keeps it from being played.

import * as v from 'valibot';
import { msg, type Text } from '../../../engine/messages.ts';
import { loadMarkdownReader, type MarkdownReader } from '../formats/markdown.ts';
import { hasPlainMarks } from '../formats/plain-marks.ts';
import { QuestionChecker } from '../formats/warnings.ts';
import { readingsOf } from '../questions/kinds/numeral.ts';
import { isTyped, letterOf, type Question } from '../questions/question.ts';
import { withTidyRich } from '../questions/rich.ts';
import { questionSchema, reasonFor } from '../questions/schema.ts';
import { escapeMarkdown } from '../rich/write.ts';
import { type Draft, hasLetters, isFilled, type Row, withRows } from './draft.ts';

const HELD = msg('quiz.banks.held', 'it was skipped in its file, and you need to check it');

type Part = ReturnType<MarkdownReader>;

interface Checked {
  /** With a `problem`, it is only as much as has been written. */
  question: Question;
  problem?: Text;
  warnings: Text[];
}

let readMarkdown: MarkdownReader;

/** Must finish before the first `check`, which runs as people type and so cannot wait. */
export async function prepareChecks(): Promise<void> {
  readMarkdown ??= await loadMarkdownReader();
}

/** Plain text that looks like a formula or a fence needs Markdown to stay as typed. */
function partOf({ isFormatted }: Draft, typed: string): Part {
  if (isFormatted) return readMarkdown(typed);
  return { plain: typed, rich: hasPlainMarks(typed) ? escapeMarkdown(typed) : undefined };
}

interface Answers {
  choices: string[];
  correct: number[];
  prompts?: string[];
}

/** Prompts that have the same match share one choice. */
function matchesOf(rows: Row[]): Answers {
  const used = rows.filter(({ text, match }) => isFilled(text + match));
  const choices = [...new Set(used.map(({ match }) => match.trim()))];
  const pairs = used.filter(({ text }) => isFilled(text));
  return {
    choices,
    correct: pairs.map(({ match }) => choices.indexOf(match.trim())),
    prompts: pairs.map(({ text }) => text),
  };
}

/** A choice that is only a picture goes by its letter, and so cannot be shuffled. */
function withoutBlankRows(draft: Draft): Draft {
  if (!hasLetters(draft)) return { ...draft, pictures: withRows(draft, []).pictures };
  const isPictured = (at: number): boolean =>
    draft.pictures.some(({ label }) => label === letterOf(at));
  const used = draft.rows.flatMap(({ text }, at) => (isFilled(text) || isPictured(at) ? at : []));
  const { rows, pictures } = withRows(draft, used);
  return {
    ...draft,
    rows: rows.map((row, at) => (isFilled(row.text) ? row : { ...row, text: letterOf(at) })),
    pictures,
    keepOrder: draft.keepOrder || used.some(isPictured),
  };
}

function answersOf(draft: Draft): Answers {
  const { kind, rows } = draft;
  if (kind === 'match') return matchesOf(rows);
  const shown = kind === 'number' ? rows.slice(0, 1) : rows;
  const filled = shown.filter(({ text }) => isFilled(text));
  return {
    choices: filled.map(({ text }) => text),
    correct: filled.flatMap(({ isRight }, at) => (isRight || !hasLetters(draft) ? at : [])),
  };
}

/** Text that is no number gives one that the schema refuses. */
function numberIn(typed: string): number | undefined {
  return isFilled(typed) ? (readingsOf(typed)[0] ?? -1) : undefined;
}

function settingsOf(draft: Draft): Partial<Question> {
  const { kind, pictures } = draft;
  const settings = Object.entries({
    tolerance: kind === 'number' ? numberIn(draft.tolerance) : undefined,
    seconds: numberIn(draft.seconds),
    exact: draft.exact || undefined,
    topic: draft.topic.trim() || undefined,
    level: draft.level || undefined,
    keepOrder: draft.keepOrder || undefined,
    pictures: pictures.length > 0 ? pictures : undefined,
  });
  return Object.fromEntries(settings.filter(([, value]) => value !== undefined));
}

function written(draft: Draft): Checked {
  const answers = answersOf(draft);
  const read = (typed: string): Part => partOf(draft, typed);
  const [text, explanation] = [read(draft.text), read(draft.explanation)];
  const choices = answers.choices.map((plain): Part => (isTyped(draft) ? { plain } : read(plain)));
  const prompts = answers.prompts?.map(read);
  const richOf = ({ rich }: Part): string | null => rich ?? null;
  const question = withTidyRich({
    ...(draft.kind !== 'choice' && { kind: draft.kind }),
    text: text.plain,
    choices: choices.map(({ plain }) => plain),
    correct: answers.correct,
    ...(prompts && { prompts: prompts.map(({ plain }) => plain) }),
    ...(isFilled(explanation.plain) && { explanation: explanation.plain }),
    ...settingsOf(draft),
    rich: {
      text: text.rich,
      choices: choices.map(richOf),
      prompts: prompts?.map(richOf),
      explanation: explanation.rich,
    },
  });
  const parts = [text, explanation, ...choices, ...(prompts ?? [])];
  return { question, warnings: [...new Set(parts.flatMap(({ warning }) => warning ?? []))] };
}

function checked(draft: Draft): Checked {
  const { question, warnings } = written(withoutBlankRows(draft));
  const result = v.safeParse(questionSchema, question, { abortEarly: true });
  if (!result.success) return { question, warnings, problem: reasonFor(result.issues[0]) };
  return {
    question: result.output,
    warnings: [...warnings, ...new QuestionChecker().warningsFor(result.output, '')],
    problem: draft.isHeld ? HELD : undefined,
  };
}

/** A draft is never changed in place, so a long bank is checked only once. */
const checks = new WeakMap<Draft, Checked>();

export function check(draft: Draft): Checked {
  const result = checks.get(draft) ?? checked(draft);
  checks.set(draft, result);
  return result;
}
