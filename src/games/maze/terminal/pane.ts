import type { Surface } from '../../../ui/terminal/surface.ts';
import type { PaneScene } from '../presenter/scene.ts';
import { captionRows, paintCentred } from './captions.ts';
import { extentOf, type Scale } from './scales.ts';
import { needsCaptionInWall } from './side-by-side.ts';
import type { Viewport } from './viewport.ts';

/** One of several mazes side by side, with its caption. Returns the first row below it. */
export function paintPane(
  area: Surface,
  scene: PaneScene,
  viewport: Viewport,
  scale: Scale,
): number {
  const lines = scene.caption ? captionRows(scene.caption, area.width) : [];
  const extent = extentOf(scene, scale);
  const isInWall = needsCaptionInWall(area, scene, scale);
  const rowsAbove = isInWall ? 0 : lines.length;
  // A maze that scrolls has no outer wall to part it from the next.
  const width = extent.width > area.width ? area.width - 1 : extent.width;
  const { x, y, height } = area.centred({ width, height: extent.height + rowsAbove });
  const window = { x, y: y + rowsAbove, width, height: Math.max(0, height - rowsAbove) };
  viewport.paint(area, window, scene, scale);
  const lineSpacing = isInWall ? height - 1 : 1;
  for (const [row, line] of lines.entries()) paintCentred(area, y + row * lineSpacing, line);
  return y + height;
}
