import { InputError } from '../../../engine/errors.ts';
import type { Point } from '../../../engine/geometry.ts';
import { msg } from '../../../engine/messages.ts';
import { block, type Grid, LEFT, openWall, UP, walledGrid } from '../grid/grid.ts';
import { checkSize, type MazeFile, mouseEnds } from './maze-file.ts';
import type { MazeText } from './maze-text.ts';
import { findMarkedEnds } from './maze-text.ts';

const EXPECTED_ABOVE = msg('maze.thin.expectedAbove', 'Expected "-" or a space.');
const EXPECTED_BESIDE = msg('maze.thin.expectedBeside', 'Expected "|" or a space.');
const EXPECTED_INSIDE = msg('maze.thin.expectedInside', 'Expected marks inside cells only.');

function checkShape(lines: MazeText, columns: number): void {
  if (columns % 4 !== 1) {
    throw new InputError(
      msg(
        'maze.thin.badWidth',
        'Line {line} has {columns} characters. Thin walls need four a cell, plus one.',
        { line: lines.lineNumber(0), columns },
      ),
    );
  }
  for (const row of lines.rows.keys()) lines.checkWidth(row, columns);
  const last = lines.rows.length - 1;
  // One gap is a way out. More, and this is a line from the middle of the maze.
  const gaps = lines.rows[last].trimEnd().split('   ', 3).length - 1;
  if (last % 2 === 1 || last === 0 || gaps > 1) {
    throw new InputError(
      msg('maze.thin.cutShort', 'The file is cut short: its last line is not a bottom wall.'),
    );
  }
}

/** A drawn solution passes through the gaps. */
function isGap(symbol: string): boolean {
  return symbol === ' ' || symbol === '*';
}

function readFilledCells(lines: MazeText, grid: Grid, y: number): void {
  for (const { index } of lines.rows[2 * y + 1].matchAll(/###/g)) {
    block(grid, y * grid.width + (index >> 2));
  }
}

function readWalls(lines: MazeText, grid: Grid, y: number): void {
  const above = lines.rows[2 * y];
  const beside = lines.rows[2 * y + 1];
  for (let x = 0; x < grid.width; x++) {
    const [top, left] = [above[4 * x + 2], beside[4 * x]];
    if (top !== '-' && !isGap(top))
      throw lines.unexpectedCharacter(2 * y, 4 * x + 2, EXPECTED_ABOVE);
    if (left !== '|' && !isGap(left))
      throw lines.unexpectedCharacter(2 * y + 1, 4 * x, EXPECTED_BESIDE);
    if (y > 0 && isGap(top)) openWall(grid, y * grid.width + x, UP);
    if (x > 0 && isGap(left)) openWall(grid, y * grid.width + x, LEFT);
  }
}

export function readThinWall(lines: MazeText): MazeFile {
  const columns = lines.rows[0].trimEnd().length;
  const [width, height] = [columns >> 2, lines.rows.length >> 1];
  checkSize(width, Math.max(1, height));
  checkShape(lines, columns);
  const grid = walledGrid(width, height);
  for (let y = 0; y < height; y++) readWalls(lines, grid, y);
  for (let y = 0; y < height; y++) readFilledCells(lines, grid, y);

  const cellOf = ({ x, y }: Point): Point => {
    if (x % 4 === 0 || y % 2 === 0) throw lines.unexpectedCharacter(y, x, EXPECTED_INSIDE);
    return { x: x >> 2, y: y >> 1 };
  };
  const marks = findMarkedEnds(lines);
  const usual = mouseEnds(grid);
  return {
    format: 'thin',
    grid,
    start: marks.start ? cellOf(marks.start) : usual.start,
    goals: marks.goals.length > 0 ? marks.goals.map(cellOf) : usual.goals,
  };
}
