import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { hasRepeats } from '../../../engine/parse.ts';
import { quoted } from '../../../engine/text.ts';
import {
  DOWN,
  type Grid,
  hasNeighbour,
  isOpen,
  LEFT,
  neighbour,
  opposite,
  RIGHT,
  UP,
  walledGrid,
} from '../grid/grid.ts';
import { checkSize, type MazeFile, mouseEnds } from './maze-file.ts';
import { numberedLines } from './maze-text.ts';

/** The order of a line's four walls: north, east, south, west. */
export const COMPASS = [UP, RIGHT, DOWN, LEFT];
const CELL = /^(\d+)\s+(\d+)\s+([01])\s+([01])\s+([01])\s+([01])$/;
const LINES_SNIFFED = 5;
const LISTED = 1 << 7;

function* entries(text: string): Generator<{ line: number; x: number; y: number; exits: number }> {
  for (const [line, content] of numberedLines(text)) {
    const fields = CELL.exec(content);
    if (!fields) {
      throw new InputError(
        msg('maze.num.badLine', 'Line {line} is {found}. Expected X Y and four 0s or 1s.', {
          line,
          found: quoted(content),
        }),
      );
    }
    const exits = COMPASS.reduce((sum, side, i) => sum | (+(fields[3 + i] === '0') << side), 0);
    yield { line, x: Number(fields[1]), y: Number(fields[2]), exits };
  }
}

function measure(text: string): Grid {
  let [width, height, count] = [0, 0, 0];
  for (const { x, y } of entries(text)) {
    width = Math.max(width, x + 1);
    height = Math.max(height, y + 1);
    checkSize(width, height);
    count++;
  }
  if (count < width * height) {
    throw new InputError(
      msg(
        'maze.num.cutShort',
        'The file is cut short: it has {count} of {width} by {height} cells.',
        { count, width, height },
      ),
    );
  }
  return walledGrid(width, height);
}

function settleWalls(grid: Grid, cell: number): void {
  grid.cells[cell] &= ~LISTED;
  for (const side of COMPASS) {
    if (!isOpen(grid, cell, side)) continue;
    const isInner = hasNeighbour(grid, cell, side);
    if (isInner && isOpen(grid, neighbour(grid, cell, side), opposite(side))) continue;
    const place = `${cell % grid.width} ${grid.height - 1 - Math.floor(cell / grid.width)}`;
    throw new InputError(
      isInner
        ? msg(
            'maze.num.disagree',
            'Cell {place} and its neighbour disagree about the wall between them.',
            { place },
          )
        : msg(
            'maze.num.noOuterWall',
            'Cell {place} has no outer wall. The file may be cut short.',
            { place },
          ),
    );
  }
}

/** A grid of digits may be six wide too, but its rows soon begin with the same two digits. */
export function looksLikeNum(opening: string): boolean {
  const lines = opening.trim().split(/\s*[\r\n]\s*/, LINES_SNIFFED);
  const places = lines.map((line) => line.split(/\s+/, 2).join());
  const isRepeating = hasRepeats(places) && !/[2-9]/.test(opening);
  return CELL.test(lines[0]) && !isRepeating;
}

export function readNum(text: string): MazeFile {
  const grid = measure(text);
  for (const { line, x, y, exits } of entries(text)) {
    const cell = (grid.height - 1 - y) * grid.width + x;
    if (grid.cells[cell])
      throw new InputError(
        msg('maze.num.repeated', 'Line {line} lists cell {x} {y} again.', { line, x, y }),
      );
    grid.cells[cell] = exits | LISTED;
  }
  for (let cell = 0; cell < grid.cells.length; cell++) settleWalls(grid, cell);
  return { format: 'num', grid, ...mouseEnds(grid) };
}
