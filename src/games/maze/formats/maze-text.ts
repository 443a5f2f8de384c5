import { InputError } from '../../../engine/errors.ts';
import type { Point } from '../../../engine/geometry.ts';
import { quoted } from '../../../engine/text.ts';
import { LONGEST_SIDE } from './maze-file.ts';

const MOST_LINES = 4 * LONGEST_SIDE;

/** A text's lines without the blank ones around them. Errors give the line as an editor counts. */
export class MazeText {
  readonly rows: string[];
  private readonly skipped: number;

  constructor(text: string) {
    const all = text.split(/\r\n?|\n/, MOST_LINES + 1);
    if (all.length > MOST_LINES) {
      throw new InputError(`The maze is too large. The limit is ${LONGEST_SIDE} cells a side.`);
    }
    while (all.at(-1)?.trim() === '') all.pop();
    this.skipped = all.findIndex((line) => line.trim() !== '');
    this.rows = all.slice(this.skipped);
  }

  error(row: number, problem: string): InputError {
    return new InputError(`Line ${this.skipped + row + 1} ${problem}`);
  }

  ragged(row: number, width: number): InputError {
    const { length } = this.rows[row].trimEnd();
    const cause = row === this.rows.length - 1 && length < width ? 'cut short' : 'ragged';
    return this.error(row, `has ${length} characters, not ${width}. The file is ${cause}.`);
  }

  unexpectedCharacter(row: number, column: number, expected: string): InputError {
    const found = quoted(this.rows[row][column]);
    return this.error(row, `has ${found} in column ${column + 1}. Expected ${expected}.`);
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

const MOST_GOALS = 1000;

export interface MarkedEnds {
  start: Point | null;
  goals: Point[];
}

/** The S and the Gs of a text, as columns and rows. */
export function findMarkedEnds(lines: MazeText): MarkedEnds {
  const marks: MarkedEnds = { start: null, goals: [] };
  for (const [y, line] of lines.rows.entries()) {
    for (const { 0: letter, index: x } of line.matchAll(/[SGE]/g)) {
      if (letter !== 'S') marks.goals.push({ x, y });
      else if (marks.start) throw lines.error(y, 'has a second S. A maze has one start.');
      else marks.start = { x, y };
      if (marks.goals.length > MOST_GOALS) throw lines.error(y, `passes ${MOST_GOALS} goals.`);
    }
  }
  return marks;
}
