export type Cell = string | number | undefined;

/** Without it, Excel reads the file in a legacy code page and spoils the accents. */
const BYTE_ORDER_MARK = '\ufeff';
/** After a semicolon too, because that is where many countries' spreadsheets begin a cell. */
const FORMULA_START = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])|^(?=[\t\r])/g;

function cellText(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = cell.replace(FORMULA_START, "$1'");
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** For a spreadsheet. Text that it would take for a formula gets an apostrophe in front. */
export function toCsv(rows: readonly Cell[][]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cellText).join(',')}\r\n`).join('');
}
