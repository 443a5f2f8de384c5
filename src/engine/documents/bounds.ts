// Limits on what a document may hold, so that no reader runs out of memory.
import { InputError } from '../errors.ts';
import { msg } from '../messages.ts';

export const MAX_DEPTH = 32;
export const MAX_MARKUP_DEPTH = 256;
/** One GIFT or XML question as it is written, markup included. */
export const MAX_ITEM_LENGTH = 1_000_000;
/** A bank that is no zip, not counting the files in Moodle XML. */
export const MAX_TEXT_BYTES = 32 * 1024 * 1024;
export const MAX_UNPACKED_BYTES = 64 * 1024 * 1024;
export const MAX_WORD_BYTES = 16 * 1024 * 1024;
export const NO_ENTITIES = msg('file.entities', 'A file may not declare XML entities.');

const MAX_COUNT = {
  questions: 200_000,
  lines: 2_000_000,
  rows: 500_000,
  cells: 5_000_000,
  /** In a workbook of names. */
  listCells: 500_000,
  characters: 32_000_000,
  jsonValues: 5_000_000,
  elements: 2_000_000,
  /** Word's library takes several times the memory for each. */
  wordElements: 300_000,
  zippedFiles: 2000,
};

export type Counted = keyof typeof MAX_COUNT;

const CALLED: Partial<Record<Counted, Counted>> = { wordElements: 'elements', listCells: 'cells' };

export function checkCount(count: number, things: Counted): void {
  if (count <= MAX_COUNT[things]) return;
  const most = MAX_COUNT[things];
  throw new InputError(
    msg(
      'file.tooMany',
      'A file can hold at most {things, select, questions {{most, number} questions} ' +
        'lines {{most, number} lines} rows {{most, number} rows} cells {{most, number} cells} ' +
        'characters {{most, number} characters} jsonValues {{most, number} JSON values} ' +
        'elements {{most, number} XML elements} other {{most, number} zipped files}}. Split it into smaller files.',
      { most, things: CALLED[things] ?? things },
    ),
  );
}

/** Counts them without building them. A comment or a CDATA section takes memory too, so it counts. */
export function elementsIn(...documents: string[]): number {
  let count = 0;
  for (const markup of documents) {
    for (let at = markup.indexOf('<'); at >= 0; at = markup.indexOf('<', at + 1)) {
      if (markup[at + 1] !== '/') count++;
    }
  }
  return count;
}

export function tooDeep(most: number): InputError {
  return new InputError(msg('file.tooDeep', 'The file is nested more than {most} deep.', { most }));
}

export function linesOf(text: string): string[] {
  const lines = text.split(/\r\n?|\n/, MAX_COUNT.lines + 1);
  checkCount(lines.length, 'lines');
  return lines;
}
