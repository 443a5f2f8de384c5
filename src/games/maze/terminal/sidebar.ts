import type { Surface } from '../../../ui/terminal/surface.ts';
import { MARK_COLOURS, piecesOf, type Scene } from '../scene.ts';
import { sampleOf } from './glyphs.ts';
import { PIXEL_COLOURS } from './pixels.ts';

export const SIDEBAR_WIDTH = 20;

/** The legend, and under it the stack or queue. */
export function paintSidebar(surface: Surface, scene: Scene, asPixels: boolean): void {
  let y = 0;
  for (const { letter, label, colour } of piecesOf(scene)) {
    surface.text(2, y, ` ${letter} `, { fg: colour, bold: true, inverse: true });
    surface.text(6, y++, label, { fg: 'muted' });
  }
  for (const { mark, label } of scene.legend) {
    const sample = asPixels ? '▄' : sampleOf(mark, surface.look);
    surface.text(2, y, sample.repeat(3), { fg: (asPixels ? PIXEL_COLOURS : MARK_COLOURS)[mark] });
    surface.text(6, y++, label, { fg: 'muted' });
  }
  if (!scene.listing) return;
  const { title, lines } = scene.listing;
  surface.text(2, y + 1, title, { bold: true });
  lines.forEach((line, index) => {
    surface.text(2, y + 2 + index, line, { fg: index === 0 ? 'cyan' : 'muted' });
  });
}
