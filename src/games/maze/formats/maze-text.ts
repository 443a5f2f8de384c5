import { InputError } from '../../../engine/errors.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { quoted } from '../../../engine/text.ts';
import { LONGEST_SIDE } from './maze-file.ts';

const MOST_PARTS = 4 * LONGEST_SIDE;

export function sideTooLong(): InputError {
  return new InputError(
    msg('maze.file.tooManyLines', 'The maze is too large. The limit is {most} cells a side.', {
      most: LONGEST_SIDE,
    }),
  );
}

/** Splits into rows or cells, and throws before there are enough to fill the memory. */
export function splitSide(text: string, separator: string | RegExp): string[] {
  const parts = text.split(separator, MOST_PARTS + 1);
  if (parts.length > MOST_PARTS) throw sideTooLong();
  return parts;
}

/** A text's lines without the blank ones around them. Errors give the line as an editor counts. */
export class MazeText {
  readonly rows: string[];
  private readonly skipped: number;

  constructor(text: string) {
    const all = splitSide(text, /\r\n?|\n/);
    while (all.at(-1)?.trim() === '') all.pop();
    this.skipped = all.findIndex((line) => line.trim() !== '');
    this.rows = all.slice(this.skipped);
  }

  /** Whether any of these characters is in the text. */
  has(characters: string): boolean {
    return [...characters].some((character) => this.rows.some((row) => row.includes(character)));
  }

  /** Takes the first row's indent off every row, as for a maze that was pasted from code. */
  unindented(): this {
    const [indent] = /^\s*/.exec(this.rows[0]) ?? [''];
    for (const [y, row] of this.rows.entries()) {
      if (row.startsWith(indent)) this.rows[y] = row.slice(indent.length);
    }
    return this;
  }

  lineNumber(row: number): number {
    return this.skipped + row + 1;
  }

  ragged(row: number, width: number): InputError {
    const { length } = this.rows[row].trimEnd();
    const isCut = row === this.rows.length - 1 && length < width;
    return new InputError(
      msg(
        'maze.file.ragged',
        'Line {line} has {length, plural, one {# character} other {# characters}}, not ' +
          '{width}. {isCut, select, true {The file is cut short.} other {The lines differ in ' +
          'length.}}',
        { line: this.lineNumber(row), length, width, isCut },
      ),
    );
  }

  /** `advice` is a sentence that says what may stand there. */
  unexpectedCharacter(row: number, column: number, advice: Text): InputError {
    const found = quoted(this.rows[row][column]);
    const values = { line: this.lineNumber(row), found, column: column + 1, advice };
    return new InputError(
      msg('maze.file.unexpected', 'Line {line} has {found} in column {column}. {advice}', values),
    );
  }

  /** Spaces may trail. */
  checkWidth(row: number, width: number): void {
    const line = this.rows[row];
    if (line.length < width || line.trimEnd().length > width) throw this.ragged(row, width);
  }
}

/** One line at a time, numbered from 1, for files with too many to hold. Skips blank lines. */
export function* numberedLines(text: string): Generator<[number, string]> {
  let number = 0;
  for (const [, line] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    if (line.trim() !== '') yield [number, line.trim()];
  }
}
