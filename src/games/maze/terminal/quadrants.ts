import type { Point } from '../../../engine/geometry.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { terrainAt } from '../grid/tiles.ts';
import { END_PIECES, type PaneScene } from '../presenter/scene.ts';
import { ENDS } from '../rules/schemas.ts';
import { floorColourAt, paintLabel } from './pixels.ts';

/** Indexed by quarters: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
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
        surface.put(column, row, QUADRANTS[ALL_QUARTERS - walls], { fg: floor, bg: 'faint' });
      else surface.put(column, row, QUADRANTS[walls], { fg: 'faint' });
    }
  }
  const ends = ENDS.map((end) => ({ cell: scene[end], ...END_PIECES[end] }));
  const head = { cell: scene.head, letter: '@', colour: 'text' } as const;
  for (const { cell, letter, colour } of [...ends, head]) {
    if (cell) paintLabel(surface, { x: cell.x - scroll.x, y: cell.y - scroll.y }, letter, colour);
  }
}
