// Reads a PNG that we wrote as the cells that it was drawn from. Only the layout is taken on
// trust, so a picture that was painted over is never opened as it used to be.
import type { Picture } from '../../../../engine/pictures/picture.ts';
import {
  BLOCKED,
  type Grid,
  isBlocked,
  LEFT,
  MUD,
  openWall,
  pointOf,
  UP,
  walledGrid,
} from '../../grid/grid.ts';
import { Square, type Squares, squareAt } from '../drawing.ts';
import { joinFreeCells, type MazeFile } from '../maze-file.ts';
import { LAYOUT_KEYWORD, type Layout, MARGIN, parseLayout, ruler } from './layout.ts';
import { ON_MUD, paletteIndex } from './palette.ts';

const UNREAD = 255;

/** Each square's index in the palette, unless the pixels do not fit the layout. */
function squaresIn({ width, height, data }: Picture, layout: Layout): Squares | undefined {
  if (layout.width > width || layout.height > height) return undefined;
  const [columns, rows] = [ruler(layout.width, layout), ruler(layout.height, layout)];
  if (columns.length !== width || rows.length !== height) return undefined;
  const squares = new Uint8Array(layout.width * layout.height).fill(UNREAD);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [row, column] = [rows[Math.floor(pixel / width)], columns[pixel % width]];
    if (row === MARGIN || column === MARGIN) continue;
    const at = row * layout.width + column;
    const index = paletteIndex(data, pixel);
    if (index < 0 || (squares[at] !== UNREAD && squares[at] !== index)) return undefined;
    squares[at] = index;
  }
  return { ...layout, squares };
}

function openThinWalls(grid: Grid, all: Squares): void {
  for (let cell = 0; cell < grid.cells.length; cell++) {
    if (isBlocked(grid, cell)) continue;
    const point = pointOf(grid, cell);
    const isPassage = (squaresBack: number, cellsBack: number): boolean =>
      all.squares[squareAt(all, point) - squaresBack] !== Square.wall &&
      !isBlocked(grid, cell - cellsBack);
    if (point.x > 0 && isPassage(1, 1)) openWall(grid, cell, LEFT);
    if (point.y > 0 && isPassage(all.width, grid.width)) openWall(grid, cell, UP);
  }
}

export function readSavedPicture(picture: Picture): MazeFile | undefined {
  const layout = parseLayout(picture.text?.get(LAYOUT_KEYWORD));
  const all = layout && squaresIn(picture, layout);
  if (!all) return undefined;
  const shift = Number(all.isThin);
  const grid = walledGrid(all.width >> shift, all.height >> shift);
  const file: MazeFile = { format: 'png', grid, start: null, goals: [] };
  for (let cell = 0; cell < grid.cells.length; cell++) {
    const point = pointOf(grid, cell);
    const index = all.squares[squareAt(all, point)];
    if (index === Square.wall) grid.cells[cell] = BLOCKED;
    if (index >= ON_MUD) grid.cells[cell] = MUD;
    if (index % ON_MUD === Square.start) file.start = point;
    if (index % ON_MUD === Square.goal) file.goals.push(point);
  }
  if (all.isThin) openThinWalls(grid, all);
  else joinFreeCells(grid);
  return file;
}
