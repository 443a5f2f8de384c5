import type { Point } from '../../../engine/direction.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { ENDS } from '../actions.ts';
import { END_LOOKS, type Picture } from '../scene.ts';
import { terrainAt } from '../tiles.ts';
import { floorColourAt, paintLabel } from './pixels.ts';

/** Indexed by quarters: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

function wallsRound({ grid }: Picture, { x, y }: Point): string {
  let quarters = 0;
  for (let quarter = 0; quarter < 4; quarter++) {
    const terrain = terrainAt(grid, 2 * x + (quarter & 1), 2 * y + (quarter >> 1));
    if (terrain === 'wall') quarters |= 1 << quarter;
  }
  return QUADRANTS[quarters];
}

/** Draws a search with one glyph to a cell: the walls above and to its left, on the colour of its mark. */
export function paintQuadrants(surface: Surface, picture: Picture, scroll: Point): void {
  for (let row = 0; row < surface.height; row++) {
    for (let column = 0; column < surface.width; column++) {
      const cell = { x: column + scroll.x, y: row + scroll.y };
      const bg = floorColourAt(picture, 2 * cell.x + 1, 2 * cell.y + 1);
      surface.put(column, row, wallsRound(picture, cell), { fg: 'faint', bg });
    }
  }
  const ends = ENDS.map((end) => ({ cell: picture[end], ...END_LOOKS[end] }));
  const head = { cell: picture.head, letter: '@', colour: 'text' } as const;
  for (const { cell, letter, colour } of [...ends, head]) {
    if (cell) paintLabel(surface, { x: cell.x - scroll.x, y: cell.y - scroll.y }, letter, colour);
  }
}
