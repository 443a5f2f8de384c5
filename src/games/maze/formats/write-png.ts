import { encode } from 'fast-png';
import { InputError } from '../../../engine/errors.ts';
import { clamp } from '../../../engine/geometry.ts';
import { msg } from '../../../engine/messages.ts';
import { muddyCells, neighboursOf, pointOf } from '../grid/grid.ts';
import { type MazeDrawing, rowOf, squareAt, squaresWithDoors } from './drawing.ts';
import { isTooLarge } from './maze-file.ts';
import { formatLayout, LAYOUT_KEYWORD, MARGIN, ruler } from './picture/layout.ts';
import { ON_MUD, PALETTE } from './picture/palette.ts';

const USUAL_SIDE = 1600;
const BOLDEST = 4;

/** In a large picture a path one pixel wide is hard to see. It spreads, but through no wall. */
function withBoldPath(drawing: MazeDrawing): MazeDrawing {
  const { grid, path } = drawing;
  const cells = new Set(path);
  for (let step = 0; step < Math.min(BOLDEST, grid.width / 200); step++) {
    for (const next of [...cells].flatMap((cell) => neighboursOf(grid, cell))) cells.add(next);
  }
  return { ...drawing, path: [...cells] };
}

/** `scale` is a corridor's width in pixels. */
export function writePng(drawing: MazeDrawing, scale?: number): Uint8Array {
  const longest = Math.max(drawing.grid.width, drawing.grid.height);
  const corridor = scale ?? clamp(Math.floor(USUAL_SIDE / longest), 1, 24);
  const all = squaresWithDoors(drawing.frame ? withBoldPath(drawing) : drawing);
  for (const cell of muddyCells(drawing.grid)) {
    all.squares[squareAt(all, pointOf(drawing.grid, cell))] += ON_MUD;
  }
  const layout = { ...all, scale: corridor };
  const [columns, rows] = [ruler(all.width, layout), ruler(all.height, layout)];
  const [width, height] = [columns.length, rows.length];
  if (isTooLarge(width, height)) {
    const advice =
      corridor > 1
        ? msg('maze.png.lowerScale', 'Lower --scale, or write SVG.')
        : msg('maze.png.writeOther', 'Write SVG or text instead.');
    throw new InputError(
      msg('maze.png.tooLarge', '{width} by {height} pixels is too large for a PNG. {advice}', {
        width,
        height,
        advice,
      }),
    );
  }
  const data = new Uint8Array(width * height);
  for (const [y, row] of rows.entries()) {
    if (row === MARGIN) continue;
    const squares = rowOf(all, row);
    for (let x = 0; x < width; x++) {
      if (columns[x] !== MARGIN) data[y * width + x] = squares[columns[x]];
    }
  }
  // A drawing of another picture has its pixels for cells, and must be read as any picture is.
  const text = drawing.isPicture ? undefined : { [LAYOUT_KEYWORD]: formatLayout(layout) };
  return encode({ width, height, data, depth: 8, channels: 1, palette: PALETTE, text });
}
