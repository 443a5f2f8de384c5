// Wraps a question's words for a terminal, so that code and tables keep their shape.

import { textWidth, wrap } from '../../../ui/text-width.ts';

const TABLE = /^\| .*\|(\n\| .*\|)+$/gm;
/** The rest of a long line of code stands this far in from its start. */
const HANG = 4;

/** As it is if its author has lined it up, or if the columns would not fit. */
function alignedTable(table: string, width: number): string {
  const rows = table.split('\n').map((row) => row.split('|').slice(1, -1));
  if (table.includes('  ') || rows.some(({ length }) => length !== rows[0].length)) return table;
  const widths = rows[0].map((_, at) => Math.max(...rows.map((cells) => textWidth(cells[at]))));
  const lines = rows.map((cells) => {
    const padded = cells.map((cell, at) => cell + ' '.repeat(widths[at] - textWidth(cell)));
    return `|${padded.join('|')}|`;
  });
  return textWidth(lines[0]) <= width ? lines.join('\n') : table;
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
