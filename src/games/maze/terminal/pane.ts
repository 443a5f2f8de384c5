import type { Surface } from '../../../ui/terminal/surface.ts';
import type { Picture } from '../presenter/scene.ts';
import { linesOf, paintLine } from './captions.ts';
import { extentOf, type Scale } from './scales.ts';
import { needsInlay } from './side-by-side.ts';
import type { Viewport } from './viewport.ts';

/** One of several mazes side by side, with its caption. Returns the first row below it. */
export function paintPane(
  slot: Surface,
  picture: Picture,
  viewport: Viewport,
  scale: Scale,
): number {
  const lines = picture.caption ? linesOf(picture.caption, slot.width) : [];
  const extent = extentOf(picture, scale);
  const isInlaid = needsInlay(slot, picture, scale);
  const rowsAbove = isInlaid ? 0 : lines.length;
  // A maze that scrolls has no outer wall to part it from the next.
  const width = extent.width > slot.width ? slot.width - 1 : extent.width;
  const { x, y, height } = slot.centred({ width, height: extent.height + rowsAbove });
  const window = { x, y: y + rowsAbove, width, height: Math.max(0, height - rowsAbove) };
  viewport.paint(slot, window, picture, scale);
  const lineSpacing = isInlaid ? height - 1 : 1;
  for (const [row, line] of lines.entries()) paintLine(slot, y + row * lineSpacing, line);
  return y + height;
}
