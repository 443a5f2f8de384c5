import { strFromU8, type Unzipped, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { InputError } from '../../../engine/errors.ts';
import { checkCount, MAX_UNPACKED_BYTES } from './bounds.ts';
import type { Entry } from './format.ts';
import { readSheet } from './sheet.ts';
import { findHeader, type Row } from './sheet-header.ts';

const NEEDED_PART = /^xl\/(?!drawings|theme|media).*\.(xml|rels)$/;

/** No part is unpacked into more room than the zip declares for it, so that sum is a true bound. */
function unpack(bytes: Uint8Array): Unzipped {
  let count = 0;
  let total = 0;
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      checkCount(++count, 'zipped files');
      if (NEEDED_PART.test(name)) total += Math.max(size, originalSize);
      return false;
    },
  });
  if (total > MAX_UNPACKED_BYTES) {
    throw new InputError(`The workbook unpacks to more than ${MAX_UNPACKED_BYTES / 2 ** 20} MB.`);
  }
  return unzipSync(bytes, { filter: ({ name }) => NEEDED_PART.test(name) });
}

/** The library makes room for the whole rectangle up to the furthest cell, empty or not. */
function areaOf(xml: string): number {
  let rows = 0;
  let columns = 1;
  for (const [, letters, digits] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)/g)) {
    rows = Math.max(rows, Number(digits));
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    columns = Math.max(columns, column);
  }
  return rows * columns;
}

function checkParts(parts: Unzipped): void {
  if (!parts['xl/workbook.xml']) {
    throw new InputError('This zip is no Excel workbook. Save the questions as .xlsx or CSV.');
  }
  let cells = 0;
  for (const part of Object.values(parts)) {
    const xml = strFromU8(part);
    if (xml.includes('<!ENTITY')) throw new InputError('A bank may not declare XML entities.');
    cells += areaOf(xml);
    checkCount(cells, 'cells');
  }
}

function cellText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  // Spreadsheets show 15 digits, which hides the noise in a sum such as 0.1 + 0.2.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  if (value instanceof Date) return value.toISOString().replace(/T00:00:00.000Z$/, '');
  return String(value ?? '');
}

async function sheetsIn(bytes: Uint8Array): Promise<Row[][]> {
  try {
    const parts = unpack(bytes);
    checkParts(parts);
    // The library sees only what has been measured.
    const sheets = await readWorkbook(zipSync(parts, { level: 0 }).buffer as ArrayBuffer);
    return sheets.map(({ data }) => data.map((row) => row.map(cellText)));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('The workbook is damaged. Save it again as .xlsx or CSV.');
  }
}

/** Reads every sheet that has a header. */
export async function readXlsx(bytes: Uint8Array): Promise<Entry[]> {
  const sheets = await sheetsIn(bytes);
  const entries = sheets.flatMap((rows, index) => {
    const header = findHeader(rows);
    const sheet = sheets.length > 1 ? `sheet ${index + 1}, ` : '';
    const found = header ? readSheet(rows, header) : [];
    return found.map((entry) => ({ ...entry, where: sheet + entry.where }));
  });
  if (sheets.some(findHeader)) return entries;
  throw new InputError('No sheet has a header such as Question, Choice A, Choice B, Correct.');
}
