// What people put above a maze in text: a title, or its size.
import { InputError } from '../../../engine/errors.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { quoted } from '../../../engine/text.ts';
import type { Grid } from '../grid/grid.ts';
import { numberedLines } from './maze-text.ts';

const MOST_HEADING_LINES = 6;
const LONGEST_HEADING = 200;
/** Three letters together, which are not all ones that mazes are drawn with. */
const WORD = /(?![sgeabfpxo]{3})\p{L}{3}/iu;
/** A format's own first line, a row of walls, or a named array's first row. */
const PART_OF_MAZE = /^(type\s+octile|version\s+\d)|^[#█%+|].*[#█%+|]$|[[{(]\s*[01]\b/i;
const SIZE = /^[1-9]\d{0,4}([\s,;x×]+[1-9]\d{0,4})?[\s,;]*$/;

interface HeadingLine {
  line: number;
  text: string;
}

function isHeading(text: string, lastLine: string): boolean {
  if (text.length > LONGEST_HEADING) return false;
  // 10 or 11 may also be a row of a grid of digits, which is as long as the last.
  if (SIZE.test(text)) return /[2-9]/.test(text) || text.length < lastLine.length - 2;
  return WORD.test(text) && !PART_OF_MAZE.test(text);
}

/** In `body` the heading's lines are blank, so that the others keep their numbers. */
export function splitHeading(whole: string): { heading: HeadingLine[]; body: string } {
  const lastLine =
    whole
      .trimEnd()
      .slice(-LONGEST_HEADING)
      .split(/[\r\n]/)
      .at(-1) ?? '';
  const heading: HeadingLine[] = [];
  let end = 0;
  for (const [line, text] of numberedLines(whole)) {
    if (heading.length === MOST_HEADING_LINES || !isHeading(text, lastLine)) break;
    heading.push({ line, text });
    end = whole.indexOf(text, end) + text.length;
  }
  const blanks = '\n'.repeat((heading.at(-1)?.line ?? 1) - 1);
  return { heading, body: blanks + whole.slice(end) };
}

/** A note for each title. Throws `InputError` for numbers that are not the size: they may be ends. */
export function accountFor(heading: HeadingLine[], { width, height }: Grid): Text[] {
  return heading.flatMap(({ line, text }) => {
    const values = { line, found: quoted(text), width, height };
    if (!SIZE.test(text)) {
      return msg('maze.file.title', 'Line {line}, {found}, is taken as a title.', values);
    }
    const numbers = text.match(/\d+/g)?.map(Number) ?? [];
    const sizes = [[width], [height], [width, height], [height, width]];
    if (sizes.some((size) => size.join() === numbers.join())) return [];
    throw new InputError(
      msg(
        'maze.file.otherSize',
        'Line {line} is {found}, but the maze under it is {width} by {height}. Correct or remove it.',
        values,
      ),
    );
  });
}
