import { msg, type Text } from '../../../engine/messages.ts';
import { MAX_SECONDS } from '../questions/question.ts';
import { checkCount } from './bounds.ts';
import { levelNamed, topicNamed } from './category.ts';
import { type BankItem, type Draft, itemAt, trueOrFalse } from './format.ts';
import type { SkipReason } from './reasons.ts';
import type { Extra, Header, Row } from './sheet-header.ts';
import { type ChoiceCell, KeyColumn, type Readings, readingsOf } from './sheet-key.ts';

const OTHER_TYPES = /blank|open|poll|draw|essay|short|match|order|typ(e|ing)|slide|cloud/i;
const INSTRUCTIONS = /^text of the question\b/i;

const TIME_UNREAD = msg(
  'quiz.warning.time',
  "its time is not understood, so the game's own applies",
);
const CLOCK = /^(\d+):(\d\d)(?::(\d\d))?/;
const AFTER_MIDNIGHT = /^12(?=:.*am$)/i;

/** A spreadsheet takes 1:30 for a time of day and shows 1:30:00, which no question can last. */
function clockSeconds([first, second, third]: number[]): number {
  const withHours = (first * 60 + second) * 60 + third;
  return withHours <= MAX_SECONDS || third > 0 ? withHours : first * 60 + second;
}

/** "20", "20 s", "2 min", "1:30" or "0:01:30". */
function secondsIn(cell: string): number | undefined {
  const text = cell.normalize('NFKC').replace(AFTER_MIDNIGHT, '0');
  const clock = CLOCK.exec(text);
  if (clock) return clockSeconds(clock.slice(1).map(Number));
  const count = Number.parseFloat(text.replace(',', '.'));
  return Math.round(/\dm|\bmin/i.test(text) ? count * 60 : count) || undefined;
}

function cellAt(row: Row, column: number | undefined): string {
  return row[column ?? -1]?.trim() ?? '';
}

function filled(row: Row, columns: number[]): string[] {
  return columns.map((column) => cellAt(row, column)).filter(Boolean);
}

function choicesOf(row: Row, header: Header): ChoiceCell[] {
  return header.choices
    .map(({ column, number }) => ({ text: cellAt(row, column), number }))
    .filter(({ text }) => text !== '');
}

function keyOf(row: Row, header: Header, settle: () => number[] | SkipReason): Draft | SkipReason {
  const right = filled(row, header.keys);
  const wrong = filled(row, header.wrong);
  const choices = choicesOf(row, header).map(({ text }) => text);
  if (right.length === 0) return 'noKey';
  if (choices.length > 0) {
    const correct = settle();
    return typeof correct === 'string' ? correct : { choices, correct };
  }
  if (wrong.length > 0) return { choices: [...right, ...wrong], correct: [...right.keys()] };
  return /^(true|false)$/i.test(right[0]) ? trueOrFalse(/^t/i.test(right[0])) : 'notAChoice';
}

function toDraft(row: Row, header: Header, key: Draft | SkipReason): Draft | SkipReason {
  const extra = (name: Extra): string => cellAt(row, header.extras[name]);
  if (OTHER_TYPES.test(extra('type'))) return 'notAChoice';
  if (extra('media')) return 'needsMedia';
  if (typeof key === 'string') return key;
  const seconds = secondsIn(extra('seconds'));
  const isTimeUnread = seconds === undefined && extra('seconds') !== '';
  return {
    text: cellAt(row, header.question),
    ...key,
    explanation: extra('explanation'),
    seconds,
    topic: topicNamed(extra('topic')),
    level: levelNamed(extra('level')),
    warning: isTimeUnread ? TIME_UNREAD : undefined,
  };
}

/** Templates come with numbered empty rows and instructions, and pasted sheets repeat the header. */
function holdsQuestion(row: Row, header: Header, titles: Row): boolean {
  const text = cellAt(row, header.question);
  if (text === '') return choicesOf(row, header).length + filled(row, header.wrong).length > 0;
  const isTitle = (column: number): boolean => cellAt(row, column) === cellAt(titles, column);
  return !INSTRUCTIONS.test(text) && ![header.question, ...header.keys].every(isTitle);
}

export function atRow(row: number, sheet: number | undefined): Text {
  if (sheet === undefined) return msg('quiz.where.row', 'row {row}', { row });
  return msg('quiz.where.sheetRow', 'sheet {sheet}, row {row}', { sheet, row });
}

/** The questions under a header. `sheet` counts from 1, in a workbook that has several. */
export function readSheet(rows: readonly Row[], header: Header, sheet?: number): BankItem[] {
  const titles = rows[header.row];
  const used = [...rows.keys()].filter(
    (index) => index > header.row && holdsQuestion(rows[index], header, titles),
  );
  checkCount(used.length, 'questions');
  // A stray separator moves every cell after it, the key among them.
  const isShifted = (row: Row): boolean => row.slice(titles.length).some((cell) => cell.trim());
  const readings = used.map((index): Readings => {
    const row = isShifted(rows[index]) ? [] : rows[index];
    return readingsOf(filled(row, header.keys).join(','), choicesOf(row, header));
  });
  const column = new KeyColumn(readings, header.keyIsByPlace);
  return used.map((index, place) => {
    const row = rows[index];
    const key = isShifted(row)
      ? 'extraCells'
      : keyOf(row, header, () => column.rightChoices(readings[place]));
    return itemAt(atRow(index + 1, sheet), toDraft(row, header, key));
  });
}
