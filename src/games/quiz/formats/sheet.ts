import { msg, type Text } from '../../../engine/messages.ts';
import { plainLine } from '../../../engine/text.ts';
import { isTrue, isTruthValue, truthChoices } from '../questions/vocabulary.ts';
import { codeBlock } from '../rich/write.ts';
import { checkCount } from './bounds.ts';
import { levelNamed, topicNamed } from './category.ts';
import { type BankItem, type Draft, indexesWhere, itemAt } from './format.ts';
import { withoutNumbers } from './labels.ts';
import type { SkipReason } from './reasons.ts';
import type { Role } from './roles.ts';
import { meaningChoices, splitChoices } from './sheet-choices.ts';
import { columnsOf, type Header, MAX_COLUMNS, type Row } from './sheet-header.ts';
import { type ChoiceCell, KeyColumn } from './sheet-key.ts';
import { outlineOf } from './sheet-outline.ts';
import { secondsIn } from './sheet-time.ts';

type Key = Draft | SkipReason;

const OTHER_TYPES = /blank|open|poll|draw|essay|short|match|order|typ(e|ing)|slide|cloud/i;
const INSTRUCTIONS = /^text of the question\b/i;
const IDENTIFIER = /^([\w.-]{0,20}\d[a-z]?)?$/i;

const TIME_UNREAD = msg(
  'quiz.warning.time',
  "its time is not understood, so the game's own applies",
);
const COLUMN_UNREAD = msg('quiz.warning.column', 'the content is not used');

function cellAt(row: Row, column: number): string {
  return row[column]?.trim() ?? '';
}

function filled(row: Row, header: Header, role: Role): string[] {
  return columnsOf(header, role)
    .map((column) => cellAt(row, column))
    .filter(Boolean);
}

function cellOf(row: Row, { roles }: Header, role: Role): string {
  return cellAt(row, roles.indexOf(role));
}

export function askedColumn({ roles }: Header): number {
  return roles.indexOf(roles.includes('question') ? 'question' : 'term');
}

function choicesOf(rows: Row[], header: Header): ChoiceCell[][] {
  const lists = splitChoices(rows.map((row) => cellOf(row, header, 'choices')));
  return rows.map((row, index) => {
    const cells =
      header.choices.length > 0
        ? header.choices.map(({ column, number }) => ({ text: cellAt(row, column), number }))
        : lists[index].map((text, place) => ({ text, number: place + 1 }));
    return cells.filter(({ text }) => text !== '');
  });
}

function questionKeys(rows: Row[], header: Header): Key[] {
  const keyed = choicesOf(rows, header).map((choices, index) => ({
    choices,
    keys: filled(rows[index], header, 'correct'),
  }));
  const column = new KeyColumn(keyed, header.keyStyle);
  const truths = truthChoices(keyed.map(({ keys }) => keys[0] ?? ''));
  return keyed.map(({ choices, keys }, index): Key => {
    if (keys.length === 0) return 'noKey';
    if (choices.length > 0) {
      const correct = column.rightChoices(index);
      if (typeof correct === 'string') return correct;
      return { choices: choices.map(({ text }) => text), correct };
    }
    const wrong = filled(rows[index], header, 'wrong');
    if (wrong.length > 0) return { choices: [...keys, ...wrong], correct: [...keys.keys()] };
    if (!isTruthValue(keys[0])) return 'notAChoice';
    return { choices: truths, correct: [isTrue(keys[0]) ? 0 : 1] };
  });
}

function termKeys(rows: Row[], header: Header): Key[] {
  const pairs = rows.map((row) => ({
    term: cellAt(row, askedColumn(header)),
    meaning: cellOf(row, header, 'meaning'),
  }));
  return meaningChoices(pairs).map((key, index) => (pairs[index].meaning ? key : 'noKey'));
}

function toDraft(row: Row, header: Header, asked: string, key: Key): Draft | SkipReason {
  const extra = (role: Role): string => cellOf(row, header, role);
  if (OTHER_TYPES.test(extra('type'))) return 'notAChoice';
  if (extra('media')) return 'needsMedia';
  if (typeof key === 'string') return key;
  const seconds = secondsIn(extra('seconds'));
  const isTimeUnread = seconds === undefined && extra('seconds') !== '';
  const parts = [
    ...filled(row, header, 'passage'),
    asked,
    ...filled(row, header, 'code').map(fenced),
  ];
  return {
    text: asked && parts.join('\n'),
    ...key,
    explanation: extra('explanation'),
    seconds,
    topic: topicNamed(extra('topic')),
    level: levelNamed(extra('level')),
    warning: isTimeUnread ? TIME_UNREAD : undefined,
  };
}

/** Templates come with numbered empty rows and instructions, and pasted sheets repeat the header. */
function holdsQuestion(row: Row, header: Header): boolean {
  const text = cellAt(row, askedColumn(header));
  const answers: Role[] = ['choice', 'choices', 'wrong', 'meaning'];
  if (text === '') return answers.some((role) => filled(row, header, role).length > 0);
  const isTitle = (column: number): boolean =>
    cellAt(row, column) === cellAt(header.titles, column);
  return (
    !INSTRUCTIONS.test(text) &&
    ![askedColumn(header), ...columnsOf(header, 'correct')].every(isTitle)
  );
}

function fenced(code: string): string {
  return code.includes('```') ? code : codeBlock(code);
}

/** A column titled Code may hold each question's own code, such as Q12. Levels may be numbers. */
function withoutMisleadingTitles(header: Header, rows: Row[]): Header {
  const roles = header.roles.map((role, column) => {
    const all = (holds: (cell: string) => boolean): boolean =>
      rows.every((row) => holds(cellAt(row, column)));
    if (role === 'code' && all((cell) => IDENTIFIER.test(cell))) return undefined;
    if (role === 'level' && all((cell) => !levelNamed(cell))) return undefined;
    return role === 'choices' && header.choices.length > 0 ? undefined : role;
  });
  return { ...header, roles };
}

function unusedColumns(rows: Row[], { titles, roles }: Header): BankItem[] {
  const columns = Array.from({ length: widthOf(rows, { titles, roles }) }, (_, at) => roles[at]);
  const unused = indexesWhere(columns, (role) => role === undefined).filter((column) =>
    rows.some((row) => cellAt(row, column) !== ''),
  );
  return unused.map((column) => {
    const [title, number] = [plainLine(cellAt(titles, column)).slice(0, 40), column + 1];
    const where = title
      ? msg('quiz.where.titledColumn', 'column "{title}"', { title })
      : msg('quiz.where.column', 'column {number}', { number });
    return { where, warning: COLUMN_UNREAD };
  });
}

/** With no titles, the first row of several cells shows how wide a sheet is. */
function widthOf(rows: Row[], { titles, roles }: Pick<Header, 'titles' | 'roles'>): number {
  const first = titles.length > 0 ? titles : (rows.find((row) => row.length > 1) ?? []);
  return Math.min(MAX_COLUMNS, Math.max(first.length, roles.length));
}

/** The questions under a header. `placeOf` names a row by its index. */
export function readRows(
  all: readonly Row[],
  found: Header,
  placeOf: (index: number) => Text,
): BankItem[] {
  const used = [...all.keys()].filter((at) => at > found.row && holdsQuestion(all[at], found));
  checkCount(used.length, 'questions');
  const rows = used.map((index) => all[index]);
  const header = withoutMisleadingTitles(found, rows);
  const width = widthOf(rows, header);
  // A stray separator moves every cell after it, the key among them.
  const isShifted = (row: Row): boolean => row.slice(width).some((cell) => cell.trim());
  const sound = rows.map((row) => (isShifted(row) ? [] : row));
  const keys = (header.roles.includes('correct') ? questionKeys : termKeys)(sound, header);
  const asked = withoutNumbers(rows.map((row) => cellAt(row, askedColumn(header))));
  const items = rows.map((row, at) => {
    const key = isShifted(row) ? 'extraCells' : keys[at];
    return itemAt(placeOf(used[at]), toDraft(row, header, asked[at], key));
  });
  return [...unusedColumns(sound, header), ...items];
}

export function atRow(row: number, sheet: number | undefined): Text {
  if (sheet === undefined) return msg('quiz.where.row', 'row {row}', { row });
  return msg('quiz.where.sheetRow', 'sheet {sheet}, row {row}', { sheet, row });
}

/** `sheet` counts from 1, in a workbook that has several. */
export function readSheet(rows: readonly Row[], header: Header, sheet?: number): BankItem[] {
  const items = readRows(rows, header, (index) => atRow(index + 1, sheet));
  return [{ outline: outlineOf(rows, header) }, ...items];
}
