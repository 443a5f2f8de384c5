export type Cell = string | number | undefined;

/** Without it, Excel reads the file in a legacy code page and spoils the accents. */
const BYTE_ORDER_MARK = '\ufeff';
/** After a semicolon too, because that is where many countries' spreadsheets begin a cell. */
const FORMULA_START = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])|^(?=[\t\r])/g;
/** A spreadsheet would make a date of 3/4, and 7 of 007. */
const NUMBER_LIKE = /^(?=.*\d)[\d\s.,:/()Ee+-]+$/;
const PLAIN_NUMBER = /^(0|[1-9]\d{0,8})(\.\d{0,5}[1-9])?$/;

function keptAsText(text: string): string {
  if (NUMBER_LIKE.test(text) && !PLAIN_NUMBER.test(text)) return `'${text}`;
  return text.replace(FORMULA_START, "$1'");
}

function cellText(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = keptAsText(cell);
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** For a spreadsheet. Text that it would run or rewrite gets an apostrophe in front. */
export function toCsv(rows: readonly Cell[][]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cellText).join(',')}\r\n`).join('');
}
