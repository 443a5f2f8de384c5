// Wraps a question's words for a terminal, so that code and tables keep their shape.

import { padded, textWidth, widest, wrap } from '../../../ui/text-width.ts';

const TABLE = /^\| .*\|(\n\| .*\|)+$/gm;
/** The rest of a long line of code stands this far in from its start. */
const HANG = 4;

/** Narrows the widest columns, but none past its longest word. Nothing if they cannot fit. */
function columnWidths(columns: string[][], room: number): number[] | undefined {
  const widths = columns.map(widest);
  const least = columns.map((cells) => widest(cells.join(' ').split(' ')));
  for (let over = widths.reduce((sum, width) => sum + width) - room; over > 0; over--) {
    const slack = widths.map((width, at) => width - least[at]);
    const most = Math.max(...slack);
    if (most === 0) return undefined;
    widths[slack.indexOf(most)]--;
  }
  return widths;
}

function rowLines(cells: string[], widths: number[]): string[] {
  const wrapped = cells.map((cell, at) => wrap(cell, widths[at]));
  return Array.from({ length: Math.max(...wrapped.map(({ length }) => length)) }, (_, line) => {
    const texts = wrapped.map(({ [line]: text = '' }, at) => padded(text, widths[at]));
    return `| ${texts.join(' | ')} |`;
  });
}

/** As it is if its author has lined it up, or if the columns cannot fit. */
function alignedTable(table: string, width: number): string {
  const rows = table.split('\n').map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
  if (table.includes('  ') || rows.some(({ length }) => length !== rows[0].length)) return table;
  const columns = rows[0].map((_, at) => rows.map((cells) => cells[at]));
  const widths = columnWidths(columns, width - 3 * columns.length - 1);
  return widths ? rows.flatMap((cells) => rowLines(cells, widths)).join('\n') : table;
}

function wrapLine(line: string, width: number): string[] {
  if (textWidth(line) <= width) return [line];
  const indent = Math.min(line.length - line.trimStart().length, width >> 1);
  const hang = indent > 0 || line.startsWith('| ') ? Math.min(HANG, width >> 2) : 0;
  const pieces = wrap(line, width - indent - hang);
  return pieces.map((piece, row) => ' '.repeat(row > 0 ? indent + hang : indent) + piece);
}

export function wrapText(text: string, width: number): string[] {
  const aligned = text.replace(TABLE, (table) => alignedTable(table, width));
  return aligned.split('\n').flatMap((line) => wrapLine(line, width));
}
