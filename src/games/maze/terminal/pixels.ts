import type { Point } from '../../../engine/direction.ts';
import type { Role } from '../../../ui/palette.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { ENDS } from '../actions.ts';
import { Mark } from '../layer.ts';
import { END_LOOKS, isSamePlace, MARK_COLOURS, type Picture } from '../scene.ts';
import { groundAt, isMudAt, tileOf, topMarkAt } from '../tiles.ts';

/** `faint` is taken by the walls here. */
export const PIXEL_COLOURS = { ...MARK_COLOURS, [Mark.visited]: 'tintBlue' } as const;

function colourAt({ grid, layers, head, cursor }: Picture, x: number, y: number): Role | undefined {
  if (y > 2 * grid.height) return undefined;
  if (cursor?.side && isSamePlace(tileOf(cursor), { x, y })) return 'accent';
  if (head && x === 2 * head.x + 1 && y === 2 * head.y + 1) return 'text';
  const ground = groundAt(grid, x, y);
  if (ground !== 'floor') return ground === 'wall' ? 'faint' : 'tintBlue';
  const mark = topMarkAt(grid, layers, x, y);
  if (mark <= Mark.visited && isMudAt(grid, x, y)) return mark ? 'tintAccent' : 'orange';
  return mark === Mark.none ? undefined : PIXEL_COLOURS[mark];
}

function putPair(surface: Surface, x: number, y: number, upper?: Role, lower?: Role): void {
  // The lower half holds the cell, and `text` is a colour only in the foreground.
  if (lower && lower === upper) surface.put(x, y, '█', { fg: lower });
  else if (lower) surface.put(x, y, '▄', { fg: lower, bg: upper });
  else if (upper) surface.put(x, y, '▀', { fg: upper });
}

/** Draws the maze with half a glyph to a tile. */
export function paintPixels(surface: Surface, scene: Picture, scroll: Point): void {
  for (let row = 0; row < surface.height; row++) {
    for (let column = 0; column < surface.width; column++) {
      const [x, y] = [column + scroll.x, 2 * (row + scroll.y)];
      putPair(surface, column, row, colourAt(scene, x, y), colourAt(scene, x, y + 1));
    }
  }
  const label = (cell: Point, glyph: string, fg: Role): void => {
    const style = { fg, bg: 'ground', bold: true, inverse: true } as const;
    surface.put(2 * cell.x + 1 - scroll.x, cell.y - scroll.y, glyph, style);
  };
  if (scene.cursor && !scene.cursor.side) label(scene.cursor, '+', 'accent');
  for (const end of ENDS) {
    const [cell, { letter, colour }] = [scene[end], END_LOOKS[end]];
    if (!cell || isSamePlace(cell, scene.head)) continue;
    label(cell, letter, isSamePlace(cell, scene.cursor) ? 'accent' : colour);
  }
  for (const rival of scene.rivals ?? []) {
    if (!isSamePlace(rival, scene.head)) label(rival, rival.letter, rival.colour);
  }
}
