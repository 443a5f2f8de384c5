// A workbook's cells as the teacher saw them: 50%, not 0.5.

import { type Cell, type CellValue, dateToSerial, readXlsx, type Sheet } from 'hucre';
import { format } from 'numfmt';
import { type Counted, checkCount, elementsIn } from './bounds.ts';
import type { ZipParts } from './zip.ts';

/** No format, or the short date, which each country shows in its own way. */
const SHOWN_BARE = /^(general|@|m\/d\/yyyy( h:mm)?|)$/i;
/** Excel's own limit. */
const MAX_CODE_LENGTH = 255;
const MAX_SHOWN_LENGTH = 50;
const DAYS_FROM_1900_TO_1904 = 1462;

const CELL_OR_ROW = /<(?:\w+:)?(c|row)\b([^<>]*)>/g;
const PLACE = /\sr\s*=\s*["']([A-Z]*)(\d+)/;

export interface Table {
  rows: string[][];
  name?: string;
  isHidden?: boolean;
  isRowHidden?(row: number): boolean;
}

/** How to write what plain text would lose. */
interface CellExtras {
  richText(runs: NonNullable<Cell['richText']>): string;
  picturesAt(sheet: Sheet, row: number, column: number): string;
}

interface Extent {
  rows: number;
  columns: number;
}

function columnNumber(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
}

function columnLetters(number: number): string {
  if (number === 0) return '';
  return (
    columnLetters(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26))
  );
}

/** How far a sheet's cells reach: those that are filled, and all. A cell need not give its place. */
function extentsOf(xml: string, cellLimit: Counted): { filled: Extent; all: Extent } {
  const extents = { filled: { rows: 0, columns: 0 }, all: { rows: 0, columns: 0 } };
  let [row, column] = [0, 0];
  for (const [, tag, attributes] of xml.matchAll(CELL_OR_ROW)) {
    const [, letters, digits] = PLACE.exec(attributes) ?? [];
    row = digits ? Number(digits) : row + Number(tag === 'row');
    column = tag === 'row' ? 0 : columnNumber(letters ?? '') || column + 1;
    if (tag === 'row') continue;
    for (const extent of attributes.endsWith('/') ? [extents.all] : Object.values(extents)) {
      extent.rows = Math.max(extent.rows, row);
      extent.columns = Math.max(extent.columns, column);
    }
    checkCount(extents.filled.rows * extents.filled.columns, cellLimit);
  }
  return extents;
}

function isSheet(xml: string): boolean {
  return xml.includes('sheetData');
}

/**
 * The library makes room for every cell up to the furthest, and formatting whole columns can leave
 * a million empty rows. So it reads only this range, which is first held to the limits.
 */
function filledRange(parts: ZipParts, cellLimit: Counted): string {
  const sheets = [...parts.values()].filter(isSheet).map((xml) => extentsOf(xml, cellLimit));
  const rows = Math.max(1, ...sheets.map(({ filled }) => filled.rows));
  const columns = Math.max(1, ...sheets.map(({ filled }) => filled.columns));
  const total = { rows: 0, cells: 0 };
  for (const { all } of sheets) {
    total.rows += Math.min(all.rows, rows);
    total.cells += Math.min(all.rows, rows) * Math.min(all.columns, columns);
  }
  checkCount(total.cells, cellLimit);
  checkCount(total.rows, 'rows');
  return `A1:${columnLetters(columns)}${rows}`;
}

function bareText(value: CellValue): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  // Spreadsheets show 15 digits, which hides the noise in a sum such as 0.1 + 0.2.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  if (!(value instanceof Date)) return value ?? '';
  // As a spreadsheet shows a date that is out of range.
  if (Number.isNaN(value.getTime())) return '####';
  return value.toISOString().replace(/T00:00:00.000Z$/, '');
}

function serialOf(date: Date, countsFrom1904: boolean): number {
  const serial = dateToSerial(date);
  const isTimeAlone = countsFrom1904 && serial < DAYS_FROM_1900_TO_1904 + 1;
  return isTimeAlone ? serial - DAYS_FROM_1900_TO_1904 : serial;
}

/** The bare value stands in where a format is broken, or hides it. */
function shownText(value: CellValue, cell: Cell | undefined, countsFrom1904: boolean): string {
  const code = cell?.style?.numFmt ?? '';
  const number = value instanceof Date ? serialOf(value, countsFrom1904) : value;
  const isFormatted = !SHOWN_BARE.test(code) && code.length <= MAX_CODE_LENGTH;
  if (typeof number !== 'number' || !isFormatted) return bareText(value);
  const text = format(code, number, { throws: false, invalid: '', overflow: '' }).trim();
  return text && text.length <= MAX_SHOWN_LENGTH ? text.replace(/\s+/g, ' ') : bareText(value);
}

export async function workbookTables(
  bytes: Uint8Array,
  parts: ZipParts,
  cellLimit: Counted,
  extras?: CellExtras,
): Promise<Table[]> {
  // The library builds a whole tree of every part but the sheets.
  checkCount(elementsIn(...[...parts.values()].filter((xml) => !isSheet(xml))), 'elements');
  const workbook = await readXlsx(bytes, {
    readStyles: true,
    range: filledRange(parts, cellLimit),
  });
  const countsFrom1904 = workbook.dateSystem === '1904';
  // Any number of cells can share one long text, so a small file may hold a vast text.
  let characters = 0;
  const textAt = ({ rows, cells }: Sheet, row: number, column: number): string => {
    const cell = cells?.get(`${row},${column}`);
    const text =
      extras && cell?.richText
        ? extras.richText(cell.richText)
        : shownText(rows[row][column], cell, countsFrom1904);
    characters += text.length;
    checkCount(characters, 'characters');
    return text;
  };
  return workbook.sheets.map((sheet) => ({
    rows: sheet.rows.map((cells, row) =>
      cells.map(
        (_, column) => textAt(sheet, row, column) + (extras?.picturesAt(sheet, row, column) ?? ''),
      ),
    ),
    name: sheet.name,
    isHidden: sheet.hidden || sheet.veryHidden,
    isRowHidden: (row) => sheet.rowDefs?.get(row)?.hidden === true,
  }));
}
