// The names in a sheet, and an account of every row that gave none.

import { digest } from '../../engine/hash.ts';
import { nameKey } from '../../engine/room.ts';
import { LONGEST_NAME } from '../kept-files.ts';
import {
  type Columns,
  findHeader,
  hasLetter,
  type Layout,
  layoutByHeader,
  layoutByLooks,
} from './columns.ts';
import { checkRowCount, type Row, type Sheet } from './sheets.ts';
import {
  filledCells,
  inSpokenOrder,
  isNameLike,
  isTitle,
  joinName,
  nameIn,
  roleOf,
  tidyCell,
} from './words.ts';

const ROOM_FOR_NUMBER = 6;

export type Why = 'heading' | 'noName' | 'tooLong' | 'hidden' | 'repeat' | 'known';

export interface NameList {
  names: string[];
  leftOut: { text: string; why: Why }[];
  /** Those of `names` that got a number, since another row has the same name. */
  numbered: string[];
  layout: Layout;
  header: Row | undefined;
  /** The rows that may hold names. */
  body: Row[];
}

export interface Reading {
  columns?: Columns;
  /** Whether a name that comes again is another pupil. By default it is, if its row differs. */
  repeats?: 'merge' | 'keep';
  /** Those who are in the class already. */
  known?: readonly string[];
}

function textOf(row: Row): string {
  return row.filter(Boolean).map(tidyCell).filter(Boolean).join(', ');
}

/** What is found once for a row, however many lists stand side by side in it. */
interface RowFacts {
  row: Row;
  /** The same for rows that read the same. */
  key: string;
  isHeaderAgain: boolean;
  couldBeTitle: boolean;
}

function factsOf(row: Row, headerText: string | undefined): RowFacts {
  const text = textOf(row);
  const couldBeTitle = filledCells(row).length <= 2;
  return { row, key: digest(nameKey(text)), isHeaderAgain: text === headerText, couldBeTitle };
}

/** How many rows at the top, with no header below them, are titles. */
function titleCount(rows: Row[]): number {
  const isTitleRow = (row: Row): boolean => {
    const cells = filledCells(row);
    return isTitle(cells[0], true) && !cells.slice(1).some(isNameLike);
  };
  // "Student 1" or "Group A" on every row are the names.
  const count = rows.findIndex((row) => !isTitleRow(row));
  return Math.max(0, count);
}

/** A printed list may have two or three lists side by side, under the same headings. */
function sideBySide(header: Row | undefined, { name, surname }: Columns): Columns[] {
  if (!header || roleOf(header[name] ?? '') === undefined) return [{ name, surname }];
  const starts = [...header.keys()].filter(
    (column) => tidyCell(header[column]) === tidyCell(header[name]),
  );
  return starts.map((start) => ({
    name: start,
    surname: surname === undefined ? undefined : surname + start - name,
  }));
}

function nameAt(row: Row, { name, surname }: Columns, header: Row | undefined): string {
  const [own, next = ''] = [nameIn(row[name]), row[name + 1]];
  if (surname !== undefined) return joinName(own, nameIn(row[surname]));
  // "Silva, Ana" with no quotation marks makes a row longer than its header.
  const isSplit = header && row.length > header.length && /^\s/.test(next) && isNameLike(next);
  return isSplit ? joinName(nameIn(next), own) : inSpokenOrder(own);
}

function faultOf(name: string, { isHeaderAgain, couldBeTitle }: RowFacts): Why | undefined {
  if (isHeaderAgain || (couldBeTitle && isTitle(name, false))) return 'heading';
  if (!hasLetter(name) || nameKey(name) === '') return 'noName';
  return [...name].length > LONGEST_NAME ? 'tooLong' : undefined;
}

class Collector {
  readonly names: string[] = [];
  readonly numbered: string[] = [];
  readonly leftOut: NameList['leftOut'] = [];
  private readonly keys = new Set<string>();
  private readonly rows = new Set<string>();
  private readonly counts = new Map<string, number>();
  private readonly known: Set<string>;

  constructor(private readonly reading: Reading) {
    this.known = new Set(reading.known?.map(nameKey));
  }

  leave(rows: Row[], why: Why): void {
    for (const row of rows) this.leftOut.push({ text: textOf(row), why });
  }

  add(wanted: string, { key }: RowFacts): void {
    const { repeats } = this.reading;
    const rowKey = `${nameKey(wanted)} ${key}`;
    const isSame = repeats === 'merge' ? this.keys.has(nameKey(wanted)) : this.rows.has(rowKey);
    this.rows.add(rowKey);
    if (isSame && repeats !== 'keep') {
      this.leave([[wanted]], 'repeat');
      return;
    }
    const name = this.freeName(wanted);
    if (this.known.has(nameKey(name))) this.leave([[name]], 'known');
    else {
      this.names.push(name);
      if (name !== wanted) this.numbered.push(name);
    }
  }

  private freeName(wanted: string): string {
    const letters = [...wanted].slice(0, LONGEST_NAME - ROOM_FOR_NUMBER);
    const stem = letters.join('').trim();
    let [name, count] = [wanted, this.counts.get(nameKey(stem)) ?? 1];
    while (this.keys.has(nameKey(name))) name = `${stem} ${++count}`;
    this.counts.set(nameKey(stem), count);
    this.keys.add(nameKey(name));
    return name;
  }
}

/** Throws `InputError`. */
export function readNames({ rows, hidden }: Sheet, reading: Reading = {}): NameList {
  const headerAt = findHeader(rows);
  const header: Row | undefined = rows[headerAt];
  const start = header ? headerAt + 1 : titleCount(rows);
  const body = rows.slice(start);
  const layout = reading.columns ?? (header && layoutByHeader(header, body)) ?? layoutByLooks(body);
  const found = new Collector(reading);
  found.leave(rows.slice(0, start), 'heading');
  const lists = sideBySide(header, layout);
  checkRowCount(lists.length * body.length);
  const headerText = header && textOf(header);
  const allFacts = body.map((row) => factsOf(row, headerText));
  for (const [index, columns] of lists.entries()) {
    for (const facts of allFacts) {
      const name = nameAt(facts.row, columns, header);
      const fault = faultOf(name, facts);
      if (!fault) found.add(name, facts);
      else if (index === 0) found.leave([facts.row], fault);
    }
  }
  found.leave(hidden, 'hidden');
  const { names, numbered, leftOut } = found;
  return { names, numbered, leftOut, layout, header, body };
}
