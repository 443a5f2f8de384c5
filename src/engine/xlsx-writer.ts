// Loaded only when a workbook is written: use `workbook.ts`.
import { eastAsianWidth } from 'get-east-asian-width';
import { type Cell, type CellStyle, type WriteSheet, writeXlsx } from 'hucre';
import { cut, plainLine } from './text.ts';

/**
 * A string stays text, whatever it looks like. A `percent` of 0.5 shows as 50%. A date shows in the
 * writer's time zone, to the minute.
 */
export type WorkbookCell = string | number | { percent: number } | Date | undefined;

export interface Sheet {
  /** Any text: it is made into a name that spreadsheets accept. */
  name: string;
  rows: WorkbookCell[][];
  /** How many rows are bold and stay in view. One, unless given. */
  headerRows?: number;
  /** How many columns stay in view. None, unless given. */
  frozenColumns?: number;
}

/** Excel's own limits. */
const LONGEST_SHEET_NAME = 31;
const LONGEST_TEXT = 32_767;
const NARROWEST = 8;
const WIDEST = 60;
/** A longer heading wraps, so that a column of marks stays narrow. */
const WIDEST_HEADING = 18;
const PADDING = 2;
/** Year first, which no country misreads. */
const DATE_FORMAT = 'yyyy-mm-dd hh:mm';
const DAYS_FROM_1900_TO_1970 = 25_569;
const MINUTES_A_DAY = 24 * 60;

/** A heading stands on the side of its column's values, and numbers stand on the right. */
function headingOver(body: WorkbookCell[][], column: number): CellStyle {
  const first = body.find((row) => row[column] !== undefined)?.[column] ?? '';
  const horizontal = typeof first === 'string' ? 'left' : 'right';
  return {
    font: { bold: true },
    fill: { type: 'pattern', pattern: 'solid', fgColor: { rgb: 'E8EAF0' } },
    alignment: { wrapText: true, vertical: 'top', horizontal },
  };
}

function validNames(sheets: readonly Sheet[]): string[] {
  // Excel keeps this one for itself.
  const taken = new Set(['history']);
  return sheets.map((sheet, index) => {
    const allowed = plainLine(sheet.name).replace(/[[\]:*?/\\\ufffe\uffff]/g, '-');
    const base = cut(allowed, LONGEST_SHEET_NAME).replace(/^[\s']+|[\s']+$/g, '') || `${index + 1}`;
    let name = base;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) {
      name = `${cut(base, LONGEST_SHEET_NAME - ` (${copy})`.length)} (${copy})`;
    }
    taken.add(name.toLowerCase());
    return name;
  });
}

function textCell(text: string): Partial<Cell> {
  // XML has no \uffff, and a spreadsheet would read _x0041_ as A.
  const value = cut(text, LONGEST_TEXT)
    .replace(/[\ufffe\uffff]/g, '')
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  // With the text format, it stays text after someone edits the cell.
  const style = { numFmt: '@' };
  // The library writes a plain #N/A as an error.
  if (value.startsWith('#')) return { richText: [{ text: value }], style };
  return { value: value || null, style };
}

function typedCell(cell: WorkbookCell): Partial<Cell> {
  if (cell === undefined) return {};
  if (typeof cell === 'string') return textCell(cell);
  if (typeof cell === 'number') return { value: cell };
  if ('percent' in cell) return { value: cell.percent, style: { numFmt: '0%' } };
  const minutes = Math.floor(cell.getTime() / 60_000) - cell.getTimezoneOffset();
  const value = minutes / MINUTES_A_DAY + DAYS_FROM_1900_TO_1970;
  return { value, style: { numFmt: DATE_FORMAT } };
}

function widthOf(cell: WorkbookCell): number {
  if (cell instanceof Date) return DATE_FORMAT.length;
  if (typeof cell !== 'string') return NARROWEST;
  const characters = [...cell.slice(0, WIDEST + 1)];
  return characters.reduce((sum, each) => sum + eastAsianWidth(each.codePointAt(0) ?? 0), 0);
}

function laidOut({ rows, headerRows = 1, frozenColumns = 0 }: Sheet, name: string): WriteSheet {
  const cells = new Map<string, Partial<Cell>>();
  const widths: number[] = [];
  const body = rows.slice(headerRows);
  for (const [row, values] of rows.entries()) {
    const isHeading = row < headerRows;
    for (const [column, value] of values.entries()) {
      const width = widthOf(value);
      const widest = isHeading ? WIDEST_HEADING : WIDEST;
      widths[column] = Math.max(widths[column] ?? NARROWEST, Math.min(width, widest));
      const cell = typedCell(value);
      const alignment = { wrapText: width > widest, vertical: 'top' } as const;
      const style = { ...cell.style, alignment, ...(isHeading && headingOver(body, column)) };
      cells.set(`${row},${column}`, { ...cell, style });
    }
  }
  const columns = widths.map((width) => ({ width: width + PADDING }));
  return { name, cells, columns, freezePane: { rows: headerRows, columns: frozenColumns } };
}

export function writeSheets(sheets: readonly Sheet[]): Promise<Uint8Array> {
  const names = validNames(sheets);
  return writeXlsx({ sheets: sheets.map((sheet, index) => laidOut(sheet, names[index])) });
}
