// The questions in a workbook's sheets, or in a Word file's tables.

import { msg } from '../../../engine/messages.ts';
import { type BankItem, itemAt } from './format.ts';
import { atRow, readSheet } from './sheet.ts';
import { findHeader, type Row } from './sheet-header.ts';

export interface Table {
  rows: Row[];
  isHidden?: boolean;
  isRowHidden?(row: number): boolean;
}

/** Nothing if the table has no header. `sheet` counts from 1, in a file that has several. */
function readTable({ rows, isHidden, isRowHidden }: Table, sheet?: number): BankItem[] | undefined {
  const header = findHeader(rows);
  if (!header) return undefined;
  if (isHidden) {
    return [itemAt(msg('quiz.where.sheet', 'sheet {sheet}', { sheet: sheet ?? 1 }), 'hiddenSheet')];
  }
  const isLeftOut = (row: number): boolean => row > header.row && isRowHidden?.(row) === true;
  const shown = rows.map((cells, row) => (isLeftOut(row) ? [] : cells));
  const hidden = [...rows.keys()].filter((row) => isLeftOut(row) && rows[row][header.question]);
  return [
    ...readSheet(shown, header, sheet),
    ...hidden.map((row) => itemAt(atRow(row + 1, sheet), 'hiddenRow')),
  ];
}

/** By table: its items, if it has a header. */
export function readTables(tables: Table[]): (BankItem[] | undefined)[] {
  return tables.map((table, index) => readTable(table, tables.length > 1 ? index + 1 : undefined));
}
