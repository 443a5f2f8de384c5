// The ends of a maze in text: the letters that mark them, and the gaps that stand in for letters.
import { InputError } from '../../../engine/errors.ts';
import type { Point } from '../../../engine/geometry.ts';
import { msg } from '../../../engine/messages.ts';
import { isSamePoint } from '../grid/grid.ts';
import type { MazeFile } from './maze-file.ts';
import type { MazeText } from './maze-text.ts';

const MOST_GOALS = 1000;
/** Only the first that a text holds is a mark, so that an A may be a label beside an S. */
const STARTS = ['S', 'A', 's', 'a', 'p'];
const GOALS = ['GE', 'B', 'F', 'ge', 'b', 'f'];

/** The characters that mark each end. */
export interface EndLetters {
  start: string;
  goals: string;
}

export type FileEnds = Pick<MazeFile, 'start' | 'goals' | 'whyNoEnds'>;

export function endLettersIn(lines: MazeText): EndLetters {
  const firstFound = (choices: string[]): string =>
    choices.find((letters) => lines.has(letters)) ?? choices[0];
  return { start: firstFound(STARTS), goals: firstFound(GOALS) };
}

/** As columns and rows of the text. */
export function findMarkedEnds(lines: MazeText, letters: EndLetters): FileEnds {
  const marks: FileEnds = { start: null, goals: [] };
  const anyMark = new RegExp(`[${letters.start}${letters.goals}]`, 'g');
  for (const [y, row] of lines.rows.entries()) {
    const line = lines.lineNumber(y);
    for (const { 0: letter, index: x } of row.matchAll(anyMark)) {
      if (letter === letters.start && marks.start) {
        throw new InputError(
          msg('maze.file.secondStart', 'Line {line} has a second {letter}. A maze has one start.', {
            line,
            letter,
          }),
        );
      }
      if (letter === letters.start) marks.start = { x, y };
      else marks.goals.push({ x, y });
      if (marks.goals.length > MOST_GOALS) {
        throw new InputError(
          msg('maze.file.tooManyGoals', 'Line {line} goes over the limit of {most} goals.', {
            line,
            most: MOST_GOALS,
          }),
        );
      }
    }
  }
  return marks;
}

export function hasBothEnds({ start, goals }: FileEnds): boolean {
  return start !== null && goals.length > 0;
}

/** Gaps in the border stand in for the ends that are not marked, if there are just enough. */
export function endsAmong(gaps: Point[], marks: FileEnds): FileEnds {
  if (hasBothEnds(marks)) return marks;
  const taken = [marks.start, ...marks.goals];
  const spare = gaps.filter((gap) => !taken.some((end) => isSamePoint(end, gap)));
  const wanted = Number(!marks.start) + Number(marks.goals.length === 0);
  if (spare.length !== wanted) {
    const whyNoEnds = msg(
      'maze.blocks.noEnds',
      'S and G are not both marked, and the border has {gaps, plural, one {# gap} other {# ' +
        'gaps}}.',
      { gaps: gaps.length },
    );
    return { ...marks, whyNoEnds };
  }
  return {
    start: marks.start ?? spare[0],
    goals: marks.goals.length > 0 ? marks.goals : spare.slice(-1),
  };
}
