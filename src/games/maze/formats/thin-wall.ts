// Reads mazes drawn as posts and walls, such as `+--+`, with cells of any one size.
import { InputError } from '../../../engine/errors.ts';
import type { Point } from '../../../engine/geometry.ts';
import { msg } from '../../../engine/messages.ts';
import { quoted } from '../../../engine/text.ts';
import { block, type Grid, LEFT, openWall, UP, walledGrid } from '../grid/grid.ts';
import { endLettersIn, endsAmong, type FileEnds, findMarkedEnds, hasBothEnds } from './marks.ts';
import { checkSize, type MazeFile, mouseEnds } from './maze-file.ts';
import { type MazeText, splitSide } from './maze-text.ts';

const EXPECTED_ABOVE = msg('maze.thin.expectedAbove', 'Expected "-" or a space.');
const EXPECTED_BESIDE = msg('maze.thin.expectedBeside', 'Expected "|" or a space.');
const EXPECTED_INSIDE = msg('maze.thin.expectedInside', 'Expected marks inside cells only.');
const EXPECTED_IN_LINE = msg('maze.thin.expectedInLine', 'Expected walls in line with the posts.');
const CUT_SHORT = msg(
  'maze.thin.cutShort',
  'The file is cut short: its last line is not a bottom wall.',
);
const ROWS_MEASURED = 50;

interface ThinText {
  lines: MazeText;
  grid: Grid;
  /** Characters from one post to the next. */
  across: number;
  /** Lines from one post to the next. */
  down: number;
}

/** The least, since a straight wall may be drawn without its posts. */
function spacingOfPosts(rows: string[], post: string): number {
  let least = Infinity;
  for (const row of rows.slice(0, ROWS_MEASURED).filter((each) => each.startsWith(post))) {
    const walls = splitSide(row, post).slice(1, -1);
    for (const wall of walls) least = Math.min(least, wall.length + 1);
  }
  return least;
}

function measure(lines: MazeText): ThinText {
  const { rows } = lines;
  const [post] = rows[0];
  const columns = rows[0].trimEnd().length;
  const across = spacingOfPosts(rows, post);
  if (columns % across !== 1) {
    throw new InputError(
      msg(
        'maze.thin.uneven',
        'The posts are unevenly spaced, or do not span the {columns} characters of line {line}.',
        { line: lines.lineNumber(0), columns },
      ),
    );
  }
  const down = rows.findIndex((row, y) => y > 1 && row.startsWith(post));
  if (down < 0 || rows.length % down !== 1) throw new InputError(CUT_SHORT);
  const [width, height] = [(columns - 1) / across, (rows.length - 1) / down];
  checkSize(width, height);
  return { lines, grid: walledGrid(width, height), across, down };
}

/** An editor that trims spaces shortens the rows with a gap in the right wall. */
function checkRows({ lines, grid, across, down }: ThinText, mayBeTrimmed: boolean): void {
  const columns = grid.width * across + 1;
  for (const [y, row] of lines.rows.entries()) {
    const isTrimmed = mayBeTrimmed && y % down !== 0 && row.length < columns;
    if (!isTrimmed) lines.checkWidth(y, columns);
    for (let x = row.indexOf('|'); x >= 0; x = row.indexOf('|', x + 1)) {
      if (x % across !== 0) throw lines.unexpectedCharacter(y, x, EXPECTED_IN_LINE);
    }
  }
}

/** A drawn solution passes through the gaps, and one in the border may hold a letter or an arrow. */
function isGap(symbol = ' ', isBorder = false): boolean {
  return symbol === ' ' || symbol === '*' || (isBorder && /[a-z<>^]/i.test(symbol));
}

function isOpenAbove({ lines, grid, across, down }: ThinText, x: number, y: number): boolean {
  const [row, column] = [y * down, x * across + (across >> 1)];
  const symbol = lines.rows[row][column];
  if (symbol === '-') return false;
  if (isGap(symbol, y % grid.height === 0)) return true;
  throw lines.unexpectedCharacter(row, column, EXPECTED_ABOVE);
}

function isOpenOnLeft({ lines, grid, across, down }: ThinText, x: number, y: number): boolean {
  const [row, column] = [y * down + 1, x * across];
  const symbol = lines.rows[row][column];
  if (symbol === '|') return false;
  if (isGap(symbol, x % grid.width === 0)) return true;
  throw lines.unexpectedCharacter(row, column, EXPECTED_BESIDE);
}

/** Opens its inner walls above and on the left, and counts its gaps in the border. */
function readCell(text: ThinText, x: number, y: number): number {
  const { grid } = text;
  const [above, left] = [isOpenAbove(text, x, y), isOpenOnLeft(text, x, y)];
  if (above && y > 0) openWall(grid, y * grid.width + x, UP);
  if (left && x > 0) openWall(grid, y * grid.width + x, LEFT);
  const right = x === grid.width - 1 && isOpenOnLeft(text, x + 1, y);
  const below = y === grid.height - 1 && isOpenAbove(text, x, y + 1);
  return Number(above && y === 0) + Number(left && x === 0) + Number(right) + Number(below);
}

/** Gives the cell behind each gap in the border, in reading order. */
function readWalls(text: ThinText): Point[] {
  const gaps: Point[] = [];
  for (let y = 0; y < text.grid.height; y++) {
    for (let x = 0; x < text.grid.width; x++) {
      for (let count = readCell(text, x, y); count > 0; count--) gaps.push({ x, y });
    }
  }
  return gaps;
}

function readFilledCells({ lines, grid, across, down }: ThinText): void {
  const filled = new RegExp(`#{${across - 1}}`, 'g');
  for (let y = 0; y < grid.height; y++) {
    for (const { index } of lines.rows[y * down + 1].matchAll(filled)) {
      block(grid, y * grid.width + Math.floor(index / across));
    }
  }
}

/** A last line with several gaps is from the middle, unless they are plainly the two ends. */
function checkBottom(text: ThinText, gaps: number): void {
  const { width, height } = text.grid;
  const open = Array.from({ length: width }).filter((_, x) => isOpenAbove(text, x, height));
  if (open.length > 1 && !(gaps === 2 && width > 4)) throw new InputError(CUT_SHORT);
}

function markedCells({ lines, grid, across, down }: ThinText): FileEnds {
  const along = (place: number, step: number, cells: number): number | undefined => {
    if (place === cells * step) return cells - 1;
    return place === 0 || place % step !== 0 ? Math.floor(place / step) : undefined;
  };
  const cellOf = (mark: Point): Point => {
    const [x, y] = [along(mark.x, across, grid.width), along(mark.y, down, grid.height)];
    if (x !== undefined && y !== undefined) return { x, y };
    throw lines.unexpectedCharacter(mark.y, mark.x, EXPECTED_INSIDE);
  };
  const { start, goals } = findMarkedEnds(lines, endLettersIn(lines));
  return { start: start && cellOf(start), goals: goals.map(cellOf) };
}

/** A letter that is no post, mark or arrow may be an end, so the usual ends would be a guess. */
function strangeLetter(lines: MazeText): string | undefined {
  const { start, goals } = endLettersIn(lines);
  const strange = new RegExp(`(?![ov${start}${goals}])\\p{L}`, 'u');
  return lines.rows.find((row) => strange.test(row))?.match(strange)?.[0];
}

function endsOf(text: ThinText, gaps: Point[]): FileEnds {
  const marks = markedCells(text);
  const ends = endsAmong(gaps, marks);
  if (hasBothEnds(ends) || gaps.length > 1) return ends;
  const letter = strangeLetter(text.lines);
  if (letter) {
    const whyNoEnds = msg(
      'maze.thin.strangeMark',
      'S and G are not both marked, and {letter} is not a mark that Tickcade knows.',
      { letter: quoted(letter) },
    );
    return { ...marks, whyNoEnds };
  }
  const usual = mouseEnds(text.grid);
  const goals = marks.goals.length > 0 ? marks.goals : usual.goals;
  return { start: marks.start ?? usual.start, goals };
}

export function readThinWall(lines: MazeText): MazeFile {
  const text = measure(lines);
  checkRows(text, true);
  const gaps = readWalls(text);
  if (gaps.length !== 2) checkRows(text, false);
  checkBottom(text, gaps.length);
  readFilledCells(text);
  return { format: 'thin', grid: text.grid, ...endsOf(text, gaps) };
}
