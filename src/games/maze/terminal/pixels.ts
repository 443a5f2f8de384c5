import type { Point } from '../../../engine/geometry.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { isSamePoint } from '../grid/grid.ts';
import { Mark } from '../grid/overlay.ts';
import { isMudAt, terrainAt, tileOf, topMarkAt } from '../grid/tiles.ts';
import { AREA_COLOURS, type PaneScene, placedPieces } from '../presenter/scene.ts';

function floorColourAt({ grid, overlays }: PaneScene, x: number, y: number): Colour | undefined {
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

function paintLabel(surface: Surface, { x, y }: Point, glyph: string, fg: Colour): void {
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
  for (const piece of placedPieces(scene)) {
    const colour = isSamePoint(piece, scene.cursor) ? 'accent' : piece.colour;
    if (!isSamePoint(piece, scene.head)) label(piece, piece.letter, colour);
  }
}

/** Indexed by quarters: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
const QUADRANT_GLYPHS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
const ALL_QUARTERS = 0b1111;

function wallsRound({ grid }: PaneScene, { x, y }: Point): number {
  let quarters = 0;
  for (let quarter = 0; quarter < 4; quarter++) {
    const terrain = terrainAt(grid, 2 * x + (quarter & 1), 2 * y + (quarter >> 1));
    if (terrain === 'wall') quarters |= 1 << quarter;
  }
  return quarters;
}

/** Draws a search with one glyph to a cell, which holds the walls above it and to its left. */
export function paintQuadrants(surface: Surface, scene: PaneScene, scroll: Point): void {
  for (let row = 0; row < surface.height; row++) {
    for (let column = 0; column < surface.width; column++) {
      const cell = { x: column + scroll.x, y: row + scroll.y };
      const walls = wallsRound(scene, cell);
      const floor = floorColourAt(scene, 2 * cell.x + 1, 2 * cell.y + 1);
      // A coloured floor is the foreground, since with 16 colours a tint decides the ink on it.
      if (floor)
        surface.put(column, row, QUADRANT_GLYPHS[ALL_QUARTERS - walls], { fg: floor, bg: 'faint' });
      else surface.put(column, row, QUADRANT_GLYPHS[walls], { fg: 'faint' });
    }
  }
  const head = scene.head ? [{ ...scene.head, letter: '@', colour: 'text' } as const] : [];
  for (const { x, y, letter, colour } of [...placedPieces(scene), ...head]) {
    paintLabel(surface, { x: x - scroll.x, y: y - scroll.y }, letter, colour);
  }
}
