import type { Point } from '../../../engine/geometry.ts';
import type { MazeText } from './lines.ts';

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
