import { encode } from 'fast-png';
import { InputError } from '../../../engine/errors.ts';
import { clamp } from '../../../engine/geometry.ts';
import { msg } from '../../../engine/messages.ts';
import { neighboursOf } from '../grid/grid.ts';
import { type MazeDrawing, rowOf, squaresWithDoors } from './drawing.ts';
import { isTooLarge } from './maze-file.ts';

/** Indexed by `Square`. Only the wall is dark, so a solved picture reads back as its maze. */
const PALETTE = [
  [255, 255, 255],
  [0, 0, 0],
  [255, 150, 60],
  [70, 205, 110],
  [255, 110, 160],
];
const USUAL_SIDE = 1600;
const MARGIN = -1;
const BOLDEST = 4;

/** The square that each pixel along one side shows. */
function ruler(squares: number, isThin: boolean, scale: number): number[] {
  const margin = new Array<number>(isThin && scale > 1 ? scale : 0).fill(MARGIN);
  const pixels = Array.from({ length: squares }, (_, square) => {
    const isWallLine = isThin && square % 2 === 0;
    return new Array<number>(isWallLine ? Math.ceil(scale / 4) : scale).fill(square);
  });
  return [...margin, ...pixels.flat(), ...margin];
}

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
  const columns = ruler(all.width, all.isThin, corridor);
  const rows = ruler(all.height, all.isThin, corridor);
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
  return encode({ width, height, data, depth: 8, channels: 1, palette: PALETTE });
}
