// What each kind of question adds to the card: an instruction, ticks, places, pairs or a field.

import { t } from '../../../ui/language.ts';
import { kindOf, rightAnswerOf } from '../questions/kinds/index.ts';
import type { Given } from '../questions/kinds/kind.ts';
import type { QuestionView, Reveal } from '../rules/types.ts';
import type { ChoiceRow, PairRow, QuestionCard } from './scene.ts';

type Part = Partial<QuestionCard>;

/** What a viewer has put together or sent, and how it turned out. */
interface Attempt {
  given: Given | undefined;
  reveal: Reveal | null;
}

const TICK = '■';
const NO_TICK = '□';

function hintOf({ kind, exact }: QuestionView): string {
  if (kind === 'all') return t('quiz.hint.all', 'Mark all that apply.');
  if (kind === 'order') return t('quiz.hint.order', 'Pick them in order, from first to last.');
  if (kind === 'match') return t('quiz.hint.match', 'Pick the match for each, from the top.');
  if (kind === 'number') return t('quiz.hint.number', 'Type a number.');
  return exact
    ? t('quiz.hint.exact', 'Type your answer. Capitals and spaces count.')
    : t('quiz.hint.text', 'Type your answer.');
}

function ticked(rows: ChoiceRow[], { given, reveal }: Attempt): Part {
  const choices = rows.map((row): ChoiceRow => {
    const picked = given?.choices?.includes(row.index) ?? false;
    const mark = row.mark ?? (reveal && picked ? 'wrong' : undefined);
    return { ...row, mark, picked, badge: given && (picked ? TICK : NO_TICK) };
  });
  return { choices };
}

/** Items stay under the finger while they are picked. The reveal sorts them. */
function placed(rows: ChoiceRow[], { given, reveal }: Attempt): Part {
  const picks = given?.choices ?? [];
  const numbered = rows.map((row) => {
    const place = picks.indexOf(row.index) + 1;
    return { ...row, picked: place > 0, badge: given && String(place || '·') };
  });
  if (!reveal) return { choices: numbered };
  const choices = reveal.correct.map((index, place): ChoiceRow => {
    const isAmiss = picks.length > 0 && rows[picks[place]].text !== rows[index].text;
    const row = { ...rows[index], letter: String(place + 1) };
    if (!isAmiss) return { ...row, mark: 'right' };
    const own = picks.indexOf(index) + 1;
    return { ...row, mark: 'wrong', note: t('quiz.card.youPlaced', 'you: {own}', { own }) };
  });
  return { choices };
}

function paired(question: QuestionView, rows: ChoiceRow[], { given, reveal }: Attempt): Part {
  const picks = given?.choices ?? [];
  const pairs = (question.prompts ?? []).map((prompt, index): PairRow => {
    const own: ChoiceRow | undefined = rows[picks[index]];
    const pair = {
      index,
      prompt,
      rich: question.rich?.prompts?.[index],
      match: own,
      isNext: false,
    };
    if (!reveal) return { ...pair, isNext: given !== undefined && index === picks.length };
    const match = rows[reveal.correct[index]];
    if (!own || own.text === match.text) return { ...pair, match, mark: 'right' };
    const note = t('quiz.card.youMatched', 'you: {own}', { own: own.text });
    return { ...pair, match, mark: 'wrong', note };
  });
  const choices = rows.map((row) => ({ ...row, picked: picks.includes(row.index) }));
  return { pairs, choices: reveal ? [] : choices };
}

/** A row that no key picks. Only rows of a host's list have an index of their own. */
export function typedRow(text: string, right: boolean, index = -1): ChoiceRow {
  return { index, letter: '', text, mark: right ? 'right' : 'wrong', selected: false };
}

function typed(question: QuestionView, { given, reveal }: Attempt): Part {
  const text = given?.text;
  if (!reveal) return { field: text };
  const key = rightAnswerOf({ ...question, correct: reveal.correct });
  const rows = [{ ...typedRow(key, true), note: t('quiz.card.key', 'the answer') }];
  if (text === undefined || text.trim() === key) return { choices: rows };
  const own = typedRow(kindOf(question).describe(question, { text }), reveal.right, -2);
  return { choices: [...rows, { ...own, note: t('quiz.card.typed', 'as typed') }] };
}

function partOf(question: QuestionView, rows: ChoiceRow[], attempt: Attempt): Part {
  if (question.kind === 'all') return ticked(rows, attempt);
  if (question.kind === 'order') return placed(rows, attempt);
  if (question.kind === 'match') return paired(question, rows, attempt);
  return typed(question, attempt);
}

/** `card` treats the question as a plain choice. */
export function withKind(
  card: QuestionCard,
  question: QuestionView,
  attempt: Attempt,
): QuestionCard {
  if (!question.kind) return card;
  const hint = attempt.reveal ? undefined : hintOf(question);
  return { ...card, kind: question.kind, hint, ...partOf(question, card.choices, attempt) };
}
