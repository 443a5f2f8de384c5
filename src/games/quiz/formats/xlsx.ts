import { strToU8, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { checkCount } from './bounds.ts';
import type { BankItem } from './format.ts';
import { readSheet } from './sheet.ts';
import { findHeader, type Row } from './sheet-header.ts';
import { partsOf } from './xlsx-parts.ts';
import { Styles } from './xlsx-styles.ts';

function dateText(date: Date): string {
  // As a spreadsheet shows a date that is out of range.
  if (Number.isNaN(date.getTime())) return '####';
  return date.toISOString().replace(/T00:00:00.000Z$/, '');
}

function cellText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  // Spreadsheets show 15 digits, which hides the noise in a sum such as 0.1 + 0.2.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  if (value instanceof Date) return dateText(value);
  return String(value ?? '');
}

/** The library sees only the parts that have been measured, and those as the teacher saw them. */
function asShown(bytes: Uint8Array): ArrayBuffer {
  const parts = partsOf(bytes);
  const styles = new Styles(parts);
  const shown = [...parts].map(([path, xml]) => [path, strToU8(styles.applyTo(xml))]);
  return zipSync(Object.fromEntries(shown), { level: 0 }).buffer as ArrayBuffer;
}

/** Any number of cells can share one long text, so a small file may hold a vast bank. */
function charactersIn(sheets: Row[][]): number {
  let count = 0;
  for (const row of sheets.flat()) {
    for (const cell of row) count += cell.length;
  }
  return count;
}

async function sheetsIn(bytes: Uint8Array): Promise<Row[][]> {
  try {
    const sheets = await readWorkbook(asShown(bytes));
    return sheets.map(({ data }) => data.map((row) => row.map(cellText)));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      msg('quiz.bank.damagedWorkbook', 'The workbook is damaged. Save it again as .xlsx or CSV.'),
    );
  }
}

/** Reads every sheet that has a header. */
export async function readXlsx(bytes: Uint8Array): Promise<BankItem[]> {
  const sheets = await sheetsIn(bytes);
  checkCount(charactersIn(sheets), 'characters');
  const entries = sheets.flatMap((rows, index) => {
    const header = findHeader(rows);
    return header ? readSheet(rows, header, sheets.length > 1 ? index + 1 : undefined) : [];
  });
  if (sheets.some(findHeader)) return entries;
  throw new InputError(
    msg(
      'quiz.bank.noHeader',
      'No sheet has a header such as Question, Choice A, Choice B, Correct.',
    ),
  );
}
