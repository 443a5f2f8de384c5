// A workbook as data. Unlike a CSV, it opens the same in every country's spreadsheet.

import type { Sheet } from './xlsx-writer.ts';

export type { Sheet, WorkbookCell } from './xlsx-writer.ts';

/** The bytes of an xlsx file. */
export async function writeWorkbook(sheets: readonly Sheet[]): Promise<Uint8Array> {
  return (await import('./xlsx-writer.ts')).writeSheets(sheets);
}
