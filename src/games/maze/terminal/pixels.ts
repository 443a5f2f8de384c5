import type { Point } from '../../../engine/geometry.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { isSamePoint } from '../grid/grid.ts';
import { Mark } from '../grid/overlay.ts';
import { isMudAt, terrainAt, tileOf, topMarkAt } from '../grid/tiles.ts';
import { AREA_COLOURS, END_PIECES, type PaneScene } from '../presenter/scene.ts';
import { ENDS } from '../rules/schemas.ts';

export function floorColourAt(
  { grid, overlays }: PaneScene,
  x: number,
  y: number,
): Colour | undefined {
  const mark = topMarkAt(grid, overlays, x, y);
  if (mark <= Mark.visited && isMudAt(grid, x, y)) return mark ? 'tintAccent' : 'orange';
  return mark === Mark.none ? undefined : AREA_COLOURS[mark];
}

function colourAt(scene: PaneScene, x: number, y: number): Colour | undefined {
  const { grid, head, cursor } = scene;
  if (y > 2 * grid.height) return undefined;
  if (cursor?.side && isSamePoint(tileOf(cursor), { x, y })) return 'accent';
  if (head && x === 2 * head.x + 1 && y === 2 * head.y + 1) return 'text';
  const terrain = terrainAt(grid, x, y);
  if (terrain === 'floor') return floorColourAt(scene, x, y);
  return terrain === 'wall' ? 'faint' : 'tintBlue';
}

export function paintLabel(surface: Surface, { x, y }: Point, glyph: string, fg: Colour): void {
  surface.put(x, y, glyph, { fg, bg: 'ground', bold: true, inverse: true });
}

function putPair(surface: Surface, x: number, y: number, upper?: Colour, lower?: Colour): void {
  // `text` is a colour only in the foreground, and with 16 colours a tint decides the ink on it.
  const isUpperInk = !lower || (upper?.startsWith('tint') && lower !== 'text');
  if (lower && lower === upper) surface.put(x, y, '█', { fg: lower });
  else if (upper && isUpperInk) surface.put(x, y, '▀', { fg: upper, bg: lower });
  else if (lower) surface.put(x, y, '▄', { fg: lower, bg: upper });
}

/** Draws the maze with half a glyph to a tile. */
export function paintPixels(surface: Surface, scene: PaneScene, scroll: Point): void {
  for (let row = 0; row < surface.height; row++) {
    for (let column = 0; column < surface.width; column++) {
      const [x, y] = [column + scroll.x, 2 * (row + scroll.y)];
      putPair(surface, column, row, colourAt(scene, x, y), colourAt(scene, x, y + 1));
    }
  }
  const label = (cell: Point, glyph: string, colour: Colour): void =>
    paintLabel(surface, { x: 2 * cell.x + 1 - scroll.x, y: cell.y - scroll.y }, glyph, colour);
  if (scene.cursor && !scene.cursor.side) label(scene.cursor, '+', 'accent');
  for (const end of ENDS) {
    const [cell, { letter, colour }] = [scene[end], END_PIECES[end]];
    if (!cell || isSamePoint(cell, scene.head)) continue;
    label(cell, letter, isSamePoint(cell, scene.cursor) ? 'accent' : colour);
  }
  for (const rival of scene.rivals ?? []) {
    if (!isSamePoint(rival, scene.head)) label(rival, rival.letter, rival.colour);
  }
}
