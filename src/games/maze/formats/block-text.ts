import type { Point } from '../../../engine/geometry.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { type Grid, isSamePoint } from '../grid/grid.ts';
import { gapsIn } from './gaps.ts';
import { checkSize, gridOfBlocks, type MazeFile } from './maze-file.ts';
import type { MazeText } from './maze-text.ts';
import { findMarkedEnds, type MarkedEnds } from './maze-text.ts';

const EXPECTED = msg('maze.blocks.expected', 'Expected # or █ for a wall, a space or . for floor.');

function readBlocks(lines: MazeText, width: number): Grid {
  for (const [y, row] of lines.rows.entries()) {
    const column = row.trimEnd().search(/[^#█ .*SGE]/);
    if (column >= 0) throw lines.unexpectedCharacter(y, column, EXPECTED);
  }
  return gridOfBlocks(lines.rows, width, /[#█]+/g);
}

/** An editor that trims spaces shortens the row with a gap in the right wall. No other may be. */
function checkRows(lines: MazeText, width: number, mayBeTrimmed: boolean): void {
  for (const [y, { length }] of lines.rows.entries()) {
    const isInner = y > 0 && y < lines.rows.length - 1;
    if (!(mayBeTrimmed && isInner && length < width - 1)) lines.checkWidth(y, width);
  }
}

/** Gaps in the border stand in for the ends that are not marked, if there are just enough. */
function endsAmong(gaps: Point[], marks: MarkedEnds): MarkedEnds & { whyNoEnds?: Text } {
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

export function readBlockText(lines: MazeText): MazeFile {
  const height = lines.rows.length;
  const width = Math.max(lines.rows[0].trimEnd().length, lines.rows[height - 1].trimEnd().length);
  const widest = lines.rows.reduce((most, row) => Math.max(most, row.trimEnd().length), 0);
  const isPadded = lines.rows.every((row) => row.length >= widest);
  const columns = isPadded ? widest : width;
  checkSize(columns, height);
  checkRows(lines, columns, true);
  const grid = readBlocks(lines, columns);
  const marks = findMarkedEnds(lines);
  const gaps = gapsIn(grid, { left: 0, top: 0, right: columns - 1, bottom: height - 1 });
  const isMarked = marks.start !== null && marks.goals.length > 0;
  checkRows(lines, columns, !isMarked && gaps.length === 2);
  return { format: 'blocks', grid, ...(isMarked ? marks : endsAmong(gaps, marks)) };
}
