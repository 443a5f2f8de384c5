// The questions in a workbook's sheets, or in a Word file's tables.

import type { Table } from '../../../engine/documents/xlsx.ts';
import { InputError } from '../../../engine/errors.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { type BankItem, itemAt, type ReadOptions } from './format.ts';
import { atRow, readSheet } from './sheet.ts';
import { askedColumn, findHeader } from './sheet-header.ts';
import { regularity, unclearColumns } from './sheet-outline.ts';

/** Nothing if the table has no header. `sheet` counts from 1, in a file that has several. */
function readTable(
  { rows, isHidden, isRowHidden }: Table,
  options: ReadOptions,
  sheet?: number,
): BankItem[] | undefined {
  const header = findHeader(rows, options);
  if (!header) return undefined;
  if (isHidden) {
    return [itemAt(msg('quiz.where.sheet', 'sheet {sheet}', { sheet: sheet ?? 1 }), 'hiddenSheet')];
  }
  const isLeftOut = (row: number): boolean => row > header.row && isRowHidden?.(row) === true;
  const shown = rows.map((cells, row) => (isLeftOut(row) ? [] : cells));
  const hidden = [...rows.keys()].filter((row) => isLeftOut(row) && rows[row][askedColumn(header)]);
  return [
    ...readSheet(shown, header, sheet),
    ...hidden.map((row) => itemAt(atRow(row + 1, sheet), 'hiddenRow')),
  ];
}

/** By table: its items, if it has a header. */
export function readTables(tables: Table[], options: ReadOptions): (BankItem[] | undefined)[] {
  return tables.map((table, index) =>
    readTable(table, options, tables.length > 1 ? index + 1 : undefined),
  );
}

/** Asks what the columns hold if some table has any, and otherwise says `why`. */
export function refuseTables(tables: Table[], why: Text): never {
  const table = tables.find(({ rows, isHidden }) => !isHidden && regularity(rows) > 0.5);
  throw table ? unclearColumns(table.rows) : new InputError(why);
}
