import { strFromU8, type Unzipped, unzipSync } from 'fflate';
import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { fileSize } from '../../../engine/text.ts';
import { checkCount, MAX_UNPACKED_BYTES, NO_ENTITIES } from './bounds.ts';

const NEEDED_PART = /^xl\/(?!drawings|theme|media).*\.(xml|rels)$/;
const BLANK_CELL = /<(?:\w+:)?c\s[^<>]*\/>/g;
const BLANK_ROW = /<(\w+:|)row\b[^<>]*(?:\/>|>[^<]*<\/\1row>)/g;

/** No part is unpacked into more room than the zip declares for it, so that sum is a true bound. */
function unpack(bytes: Uint8Array): Unzipped {
  let count = 0;
  let total = 0;
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      checkCount(++count, 'zippedFiles');
      if (NEEDED_PART.test(name)) total += Math.max(size, originalSize);
      return false;
    },
  });
  if (total > MAX_UNPACKED_BYTES) {
    throw new InputError(
      msg('quiz.bank.unpacksTooLarge', 'The workbook unpacks to more than {size}.', {
        size: fileSize(MAX_UNPACKED_BYTES),
      }),
    );
  }
  return unzipSync(bytes, { filter: ({ name }) => NEEDED_PART.test(name) });
}

/** Formatting whole columns can leave a million empty rows, which take the library minutes. */
function withoutBlanks(xml: string): string {
  return xml.replace(BLANK_CELL, '').replace(BLANK_ROW, '');
}

function columnNumber(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
}

/** The library makes room for the whole rectangle up to the furthest cell, empty or not. */
function extentOf(xml: string): { rows: number; columns: number } {
  let rows = 0;
  let columns = 1;
  // A row need not give its number.
  for (const _ of xml.matchAll(/<(?:\w+:)?row\b/g)) rows++;
  for (const [, letters, digits] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)/g)) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(columns, columnNumber(letters));
  }
  return { rows, columns };
}

/** A workbook's XML files by their paths. Throws `InputError` if they pass a limit. */
export function partsOf(bytes: Uint8Array): Map<string, string> {
  const unzipped = Object.entries(unpack(bytes));
  const parts = new Map(
    unzipped.map(([path, content]) => [path, withoutBlanks(strFromU8(content))]),
  );
  if (!parts.has('xl/workbook.xml')) {
    throw new InputError(
      msg(
        'quiz.bank.notAWorkbook',
        'This zip is no Excel workbook. Save the questions as .xlsx or CSV.',
      ),
    );
  }
  const total = { rows: 0, cells: 0 };
  for (const xml of parts.values()) {
    if (xml.includes('<!ENTITY')) throw new InputError(NO_ENTITIES);
    const { rows, columns } = extentOf(xml);
    total.rows += rows;
    total.cells += rows * columns;
  }
  checkCount(total.cells, 'cells');
  checkCount(total.rows, 'rows');
  return parts;
}
