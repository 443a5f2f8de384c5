// Splits text into rows of cells.

import Papa from 'papaparse';
import { checkCount } from './bounds.ts';

type Row = string[];

/** Before parsing, because each cell and each stray quotation mark takes memory. */
function checkExtent(text: string, separator: string): void {
  let cells = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === separator || text[at] === '\n') cells++;
    else if (text[at] === '"') cells += 0.25;
  }
  checkCount(cells, 'cells');
}

/** A quotation mark that does not enclose a cell, as in `"Emma" is by`, is part of the text. */
function lineAlone(line: string, delimiter: string): Row {
  const { data, errors } = Papa.parse<Row>(line, { delimiter });
  return errors.length > 0 ? line.split(delimiter) : (data[0] ?? []);
}

export function rowsIn(typed: string, delimiter: string): Row[] {
  checkExtent(typed, delimiter);
  const spaceBeforeQuotes = new RegExp(
    `([${delimiter}]) +(?="[^"\\n]+" *([${delimiter}]|$))`,
    'gm',
  );
  const text = typed.replace(spaceBeforeQuotes, '$1');
  const rows: Row[] = [];
  let start = 0;
  Papa.parse<Row>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      // After a stray quotation mark the parser runs rows together, and one odd row must cost no other.
      const lines =
        errors.length > 0 ? text.slice(start, meta.cursor).replace(/\n$/, '').split('\n') : [];
      if (lines.length > 0) checkCount(rows.length + lines.length, 'rows');
      for (const line of lines) rows.push(lineAlone(line, delimiter));
      if (errors.length === 0) rows.push(data);
      start = meta.cursor;
    },
  });
  return rows;
}
