import { checkCount } from '../../../engine/documents/bounds.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { plainLine } from '../../../engine/text.ts';
import { referenceInCell } from '../pictures/references.ts';
import { codeBlock } from '../rich/write.ts';
import { levelNamed, topicNamed } from './category.ts';
import { type BankItem, type Draft, indexesWhere, itemAt } from './format.ts';
import { withoutNumbers } from './labels.ts';
import type { Role } from './roles.ts';
import { keysOf } from './sheet-answers.ts';
import {
  askedColumn,
  cellAt,
  cellOf,
  columnsOf,
  filled,
  type Header,
  MAX_COLUMNS,
  type Row,
} from './sheet-header.ts';
import { outlineOf } from './sheet-outline.ts';
import { secondsIn } from './sheet-time.ts';

const INSTRUCTIONS = /^text of the question\b/i;
const IDENTIFIER = /^([\w.-]{0,20}\d[a-z]?)?$/i;

const TIME_UNREAD = msg(
  'quiz.warning.time',
  "its time is not understood, so the game's time is used",
);
const COLUMN_UNREAD = msg('quiz.warning.column', 'the content is not used');

function toDraft(row: Row, header: Header, asked: string, key: Draft): Draft {
  const extra = (role: Role): string => cellOf(row, header, role);
  const picture = referenceInCell(extra('media'));
  const seconds = secondsIn(extra('seconds'));
  const isTimeUnread = seconds === undefined && extra('seconds') !== '';
  const parts = [
    ...filled(row, header, 'passage'),
    asked,
    ...filled(row, header, 'code').map(fenced),
  ];
  return {
    text: (asked && parts.join('\n')) + (picture ?? ''),
    ...key,
    explanation: extra('explanation'),
    seconds,
    topic: topicNamed(extra('topic')),
    level: levelNamed(extra('level')),
    warning: [key.warning ?? [], isTimeUnread ? TIME_UNREAD : []].flat(),
    fault: picture === undefined ? 'needsMedia' : key.fault,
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
  const keys = keysOf(sound, header);
  const asked = withoutNumbers(rows.map((row) => cellAt(row, askedColumn(header))));
  const items = rows.map((row, at) => {
    const key: Draft = isShifted(row) ? { fault: 'extraCells' } : keys[at];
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
