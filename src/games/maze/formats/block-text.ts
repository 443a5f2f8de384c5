// Reads mazes in which each character is a cell, Berkeley's `.lay` files among them.

import { msg, type Text } from '../../../engine/messages.ts';
import type { Grid } from '../grid/grid.ts';
import { gapsIn } from './gaps.ts';
import { type EndLetters, endLettersIn, endsAmong, findMarkedEnds, hasBothEnds } from './marks.ts';
import { checkSize, gridOfBlocks, type MazeFile } from './maze-file.ts';
import type { MazeText } from './maze-text.ts';
import { wholeOf } from './picture/regions.ts';

/** What each character of a file means. */
interface Legend extends EndLetters {
  walls: string;
  floor: string;
  /** Says so, for a character that means nothing. */
  advice: Text;
}

/** The first that a text holds are its walls. Beside any other, `*` is a drawn solution. */
const WALLS = ['#█', '%', 'Xx'];

/** Food is the goal. Ghosts, which may be numbered, and capsules are in nobody's way. */
const BERKELEY: Legend = {
  walls: '%',
  floor: ' oOG1234-',
  start: 'P',
  goals: '.',
  advice: msg('maze.lay.expected', 'Expected % for a wall, a space, P, G, o or a dot.'),
};

function legendOf(lines: MazeText): Legend {
  if (lines.has('%') && lines.has('P')) return BERKELEY;
  const starred = lines.rows[0].includes('**') ? '*' : WALLS[0];
  const walls = WALLS.find((symbols) => lines.has(symbols)) ?? starred;
  const advice = msg(
    'maze.blocks.expected',
    'Expected {wall} for a wall, a space or . for floor, and S and G or A and B for the ends.',
    { wall: walls[0] },
  );
  // Beside spaces or dots, dashes may well be walls.
  const floor = lines.has(' .') ? ' .*' : '*_-';
  return { walls, floor, ...endLettersIn(lines), advice };
}

function readBlocks(lines: MazeText, width: number, legend: Legend): Grid {
  const { walls, start, goals, floor, advice } = legend;
  const unknown = new RegExp(`[^${walls}${start}${goals}${floor}]`);
  for (const [y, row] of lines.rows.entries()) {
    const column = row.trimEnd().search(unknown);
    if (column >= 0) throw lines.unexpectedCharacter(y, column, advice);
  }
  return gridOfBlocks(lines.rows, width, new RegExp(`[${walls}]+`, 'g'));
}

/** An editor that trims spaces shortens the row with a gap in the right wall. No other may be. */
function checkRows(lines: MazeText, width: number, mayBeTrimmed: boolean): void {
  for (const [y, { length }] of lines.rows.entries()) {
    const isInner = y > 0 && y < lines.rows.length - 1;
    if (!(mayBeTrimmed && isInner && length < width - 1)) lines.checkWidth(y, width);
  }
}

function columnsOf({ rows }: MazeText): number {
  const widest = rows.reduce((most, row) => Math.max(most, row.trimEnd().length), 0);
  if (rows.every((row) => row.length >= widest)) return widest;
  return Math.max(rows[0].trimEnd().length, rows[rows.length - 1].trimEnd().length);
}

export function readBlockText(lines: MazeText): MazeFile {
  const [columns, height] = [columnsOf(lines), lines.rows.length];
  checkSize(columns, height);
  const legend = legendOf(lines);
  checkRows(lines, columns, true);
  const grid = readBlocks(lines, columns, legend);
  const marks = findMarkedEnds(lines, legend);
  const gaps = gapsIn(grid, wholeOf(grid));
  checkRows(lines, columns, !hasBothEnds(marks) && gaps.length === 2);
  if (legend !== BERKELEY) return { format: 'blocks', grid, ...endsAmong(gaps, marks) };
  const whyNoEnds = msg('maze.lay.noFood', 'The layout has no dot to be the goal.');
  return { format: 'blocks', grid, ...marks, whyNoEnds };
}
