import type { Style } from '../terminal/cells.ts';
import type { Surface } from '../terminal/surface.ts';
import { textWidth } from '../text-width.ts';

/** Draws as much of the text's end as fits, and returns the column that is left for a cursor. */
export function paintTextField(row: Surface, text: string, style: Style): number {
  return row.text(Math.min(0, row.width - 1 - textWidth(text)), 0, text, style);
}
