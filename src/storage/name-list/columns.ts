// Finds which columns of a sheet hold the names: by its header, or else by what they look like.

import type { Row } from './sheets.ts';
import { filledCells, isNameLike, nameIn, type Role, roleOf, tidyCell } from './words.ts';

const HEADER_SEARCH_ROWS = 20;
const NO_NAME = /^([mfx]|male|female|masculin[o]?|f[eé]minin[o]?|yes|no|sim|não|oui|non|男|女)$/i;

/** With no `surname`, `name` is the whole name. */
export interface Columns {
  name: number;
  surname?: number;
}

export interface Layout extends Columns {
  /** No header says which of several columns is which. */
  isGuess?: boolean;
}

/** Its index, or -1. */
export function findHeader(rows: Row[]): number {
  const top = rows.slice(0, HEADER_SEARCH_ROWS);
  const namesColumn = (row: Row): boolean =>
    row.some((cell) => (roleOf(cell) ?? 'pupil') !== 'pupil');
  const named = top.findIndex(namesColumn);
  return named >= 0 ? named : top.findIndex((row) => row.some(roleOf));
}

function cellsOf(body: Row[], column: number): string[] {
  return filledCells(body.map((row) => row[column] ?? ''));
}

function mostly(cells: string[], test: (cell: string) => boolean): boolean {
  return cells.filter(test).length > cells.length / 2;
}

/** Not a class, a sex or a remark, which repeat. */
function holdsNames(body: Row[], column: number): boolean {
  const cells = cellsOf(body, column);
  const kinds = new Set(cells.map(tidyCell)).size;
  const repeats = kinds <= 3 && cells.length >= 4 * kinds;
  return !repeats && mostly(cells, (cell) => isNameLike(cell) && !NO_NAME.test(nameIn(cell)));
}

export function widthOf(rows: Row[]): number {
  return Math.max(0, ...rows.map((row) => row.length));
}

export function layoutByHeader(header: Row, body: Row[]): Layout | undefined {
  const roles = header.map(roleOf);
  const columnOf = (...wanted: Role[]): number | undefined =>
    wanted.map((role) => roles.indexOf(role)).find((column) => column >= 0);
  const [given, surname, bare] = [columnOf('given'), columnOf('surname'), columnOf('name')];
  const full = columnOf('full');
  if (given !== undefined && surname !== undefined) return { name: given, surname };
  if (full !== undefined) return { name: full };
  if (bare !== undefined)
    return given === undefined ? { name: bare, surname } : { name: given, surname: bare };
  const pupil = roles.findIndex((role, column) => role === 'pupil' && holdsNames(body, column));
  const name = pupil >= 0 ? pupil : (given ?? surname);
  return name === undefined ? undefined : { name };
}

export function layoutByLooks(body: Row[]): Layout {
  const all = Array.from({ length: widthOf(body) }, (_, column) => column);
  const named = all.filter((column) => holdsNames(body, column));
  // A column of remarks is mostly empty.
  const first = named.find((column) => 2 * cellsOf(body, column).length >= body.length);
  const second = named.find((column) => column > (first ?? 0));
  if (first === undefined) {
    const lettered = all.find((column) => mostly(cellsOf(body, column).map(nameIn), hasLetter));
    return { name: lettered ?? 0, isGuess: all.length > 1 };
  }
  if (second === undefined) return { name: first };
  if (second > first + 1) return { name: first, isGuess: true };
  const [firsts, seconds] = [cellsOf(body, first), cellsOf(body, second)];
  // The space after the comma of "Silva, Ana".
  if (mostly(seconds, (cell) => /^\s/.test(cell))) return { name: second, surname: first };
  const isSurnameFirst = mostly(firsts, isSurname) && !mostly(seconds, isCapitals);
  const [name, surname] = isSurnameFirst ? [second, first] : [first, second];
  return { name, surname, isGuess: true };
}

export function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}

function isCapitals(cell: string): boolean {
  return /\p{Lu}/u.test(cell) && !/\p{Ll}/u.test(cell);
}

/** French lists write it in capitals, and Chinese ones put it first. */
function isSurname(cell: string): boolean {
  return isCapitals(cell) || /^\p{Script=Han}$/u.test(nameIn(cell));
}
