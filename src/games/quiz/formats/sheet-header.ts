import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { anyOf, WORD_END, WORD_START } from '../questions/vocabulary.ts';
import { indexesWhere, type ReadOptions } from './format.ts';
import { parseRoles, type Role } from './roles.ts';
import type { KeyStyle } from './sheet-key.ts';
import { choiceNumber, meaningOf, wordsOf } from './titles.ts';

export type Row = readonly string[];

export interface Header {
  /** The index of the row above the first question. */
  row: number;
  /** Empty if the sheet has none. */
  titles: Row;
  /** By column. One that is not understood has none. */
  roles: (Role | undefined)[];
  /** The columns of choices, with the number by which a key names each. */
  choices: { column: number; number: number }[];
  keyStyle: KeyStyle;
  /** As the user said. */
  answers?: ReadOptions['answers'];
}

export const MAX_COLUMNS = 256;
const MAX_TITLE_ROWS = 100;
const JSON_MEMBER = /"\s?:/;
const REPEATABLE: (Role | undefined)[] = ['skip', 'choice', 'wrong', 'passage', 'code'];
const KEY_STYLES: [KeyStyle, RegExp][] = [
  ['from-0', new RegExp(`(^| )${anyOf('fromZero')}( |$)`)],
  ['from-1', /\b(1|one) (based|indexed)\b/],
  ['index', /\b(index|idx|indice)\b/],
  ['place', new RegExp(`${WORD_START}${anyOf('place')}${WORD_END}`)],
];
const INCOMPLETE = msg(
  'quiz.bank.incompleteColumns',
  'The columns must include a question and its right answer, or a term and its meaning.',
);

export function columnsOf({ roles }: Pick<Header, 'roles'>, role: Role): number[] {
  return indexesWhere(roles, (one) => one === role);
}

export function cellAt(row: Row, column: number): string {
  return row[column]?.trim() ?? '';
}

export function cellOf(row: Row, { roles }: Header, role: Role): string {
  return cellAt(row, roles.indexOf(role));
}

export function filled(row: Row, header: Header, role: Role): string[] {
  return columnsOf(header, role)
    .map((column) => cellAt(row, column))
    .filter(Boolean);
}

export function askedColumn({ roles }: Header): number {
  return roles.indexOf(roles.includes('question') ? 'question' : 'term');
}

/** Items to order or match need no key. */
function isComplete(roles: Header['roles']): boolean {
  const has = (role: Role): boolean => roles.includes(role);
  const hasKey = has('correct') || (has('type') && (has('choice') || has('choices')));
  return (has('question') && hasKey) || (has('term') && has('meaning'));
}

/** Of several columns that claim one role, most often only the first has it. */
function isUsed(roles: Header['roles'], titles: string[], column: number): boolean {
  const role = roles[column];
  const rivals = indexesWhere(roles, (other) => other === role);
  const stem = (at: number): string => titles[at].replace(/ \d+/, '');
  if (role === 'correct') return stem(column) === stem(rivals[0]);
  if (role === 'term' || role === 'meaning')
    return !roles.includes('question') && column === rivals[0];
  const first = rivals.find((at) => !titles[at].startsWith('text')) ?? rivals[0];
  return REPEATABLE.includes(role) || column === first;
}

function rolesOf(titles: string[]): Header['roles'] {
  const meanings = titles.map(meaningOf);
  const hasKey = meanings.includes('correct');
  const hasChoices = meanings.includes('choice') || meanings.includes('choices');
  const besideKey = hasChoices ? undefined : 'choices';
  const lone = hasKey ? besideKey : 'correct';
  const roles = meanings.map((meaning) => (meaning === 'answer' ? lone : meaning));
  return roles.map((role, column) => (isUsed(roles, titles, column) ? role : undefined));
}

function headerOf(titles: Row, row: number, picked?: Role[]): Header {
  const words = titles
    .slice(0, MAX_COLUMNS)
    .map((cell) => (JSON_MEMBER.test(cell) ? '' : wordsOf(cell)));
  const roles = picked ?? rolesOf(words);
  const columns = columnsOf({ roles }, 'choice');
  const numbers = columns.map((column) => choiceNumber(words[column] ?? ''));
  const areTitled = !numbers.includes(undefined);
  const choices = columns
    .map((column, index) => ({
      column,
      number: (areTitled ? numbers[index] : undefined) ?? index + 1,
    }))
    .sort((one, other) => one.number - other.number);
  const keyTitle = words[roles.indexOf('correct')] ?? '';
  const [keyStyle = 'auto'] = KEY_STYLES.find(([, pattern]) => pattern.test(keyTitle)) ?? [];
  return { row, titles, roles, choices, keyStyle };
}

/** How many columns offer choices. */
export function choiceCount({ roles }: Header): number {
  return roles.filter((role) => role === 'choice' || role === 'wrong' || role === 'choices').length;
}

/** The first row that names a question and a key. One that also names choices comes first. */
function titledHeader(rows: readonly Row[]): Header | undefined {
  const headers = rows
    .slice(0, MAX_TITLE_ROWS + 1)
    .map((row, at) => headerOf(row, at))
    .filter(({ roles }) => isComplete(roles));
  // With no choices to vouch for it, "Question 5: left, right or up?" must not pass for a header.
  const isBare = ({ titles, roles }: Header): boolean =>
    roles.includes('term') || /^\p{L}+( text)?$/u.test(wordsOf(titles[roles.indexOf('question')]));
  const header = headers.find((one) => choiceCount(one) > 0) ?? headers.find(isBare);
  return header && withoutLabelColumn(header, rows);
}

/** Of two columns titled as the question, one often holds only labels such as "Q1". */
function withoutLabelColumn(header: Header, rows: readonly Row[]): Header {
  const [first] = columnsOf(header, 'question');
  const below = rows.slice(header.row + 1, header.row + 1 + MAX_TITLE_ROWS);
  const words = (column: number): Set<string> =>
    new Set(below.flatMap((row) => row[column]?.match(/\p{L}+/gu) ?? []));
  if (first === undefined || words(first).size > 1) return header;
  const titles = header.titles.slice(0, MAX_COLUMNS).map((title) => meaningOf(wordsOf(title)));
  const better = titles.findIndex((role, at) => role === 'question' && words(at).size > 1);
  if (better < 0) return header;
  return { ...header, roles: header.roles.with(first, undefined).with(better, 'question') };
}

/** A row near the top that has some titles, though too few to read the sheet by. */
export function partialHeader(rows: readonly Row[]): Header | undefined {
  const first = rows.findIndex((row) => row.filter((cell) => cell.trim()).length > 1);
  const header = headerOf(rows[first] ?? [], first);
  const isTitle = (role: Role | undefined, column: number): boolean =>
    role !== undefined && /^\p{L}{2,}( \w+)?$/u.test(wordsOf(header.titles[column]));
  return 2 * header.roles.filter(isTitle).length >= Math.max(3, header.titles.length)
    ? header
    : undefined;
}

function pickedHeader(rows: readonly Row[], columns: string): Header {
  const roles = parseRoles(columns);
  if (!isComplete(roles)) throw new InputError(INCOMPLETE);
  const { titles = [], row = -1 } = titledHeader(rows) ?? partialHeader(rows) ?? {};
  return headerOf(titles, row, roles);
}

/** What the user says overrules the titles. Throws `InputError` if that makes no sense. */
export function findHeader(rows: readonly Row[], options: ReadOptions = {}): Header | undefined {
  const { columns, firstRow, keys = 'auto', answers } = options;
  const header = columns ? pickedHeader(rows, columns) : titledHeader(rows);
  if (header && firstRow) header.row = firstRow - 2;
  if (header && keys !== 'auto') header.keyStyle = keys;
  return header && { ...header, answers };
}
