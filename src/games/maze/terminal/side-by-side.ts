import type { Rect, Size, Surface } from '../../../ui/terminal/surface.ts';
import type { PaneScene } from '../presenter/scene.ts';
import { captionRows, narrowestCaption, paintCentred } from './captions.ts';
import { extentOf, fitsIn, hasGlyphs, type Scale } from './scales.ts';
import type { Viewport } from './viewport.ts';

/** What an area leaves for the maze under its caption. */
export function spaceUnderCaption(area: Size, scene: PaneScene): Size {
  const lines = captionRows(scene, area.width).length;
  return { width: area.width, height: Math.max(1, area.height - lines) };
}

/** Whether the maze fits only if its caption is written into its outer wall. */
function needsCaptionInWall(area: Size, scene: PaneScene, scale: Scale): boolean {
  const space = spaceUnderCaption(area, scene);
  const hasTwoLines = area.height - space.height === 2;
  return (
    hasTwoLines && hasGlyphs(scale) && !fitsIn(space, scene, scale) && fitsIn(area, scene, scale)
  );
}

/** Below 1, the share of the maze that an area shows. From 1 up, how large a scale shows it all. */
function layoutScore(area: Size, scene: PaneScene, scales: readonly Scale[]): number {
  const space = spaceUnderCaption(area, scene);
  const fitting = scales.findLastIndex((scale) => fitsIn(space, scene, scale));
  if (fitting >= 0) return 1 + fitting;
  const { width, height } = extentOf(scene, scales[0]);
  return Math.min(1, space.width / width) * Math.min(1, space.height / height);
}

/** Equal areas for panes side by side, in as many columns as show the maze best. */
export function paneAreas(area: Size, scene: PaneScene, scales: readonly Scale[]): Rect[] {
  const { panes } = scene;
  const most = Math.max(1, Math.min(panes.length, Math.floor(area.width / narrowestCaption())));
  const layouts = Array.from({ length: most }, (_, fewer) => {
    const columns = most - fewer;
    const width = Math.floor(area.width / columns);
    const height = Math.floor(area.height / Math.ceil(panes.length / columns));
    return { columns, width, height, score: layoutScore({ width, height }, scene, scales) };
  });
  const [{ columns, width, height }] = layouts.sort((one, other) => other.score - one.score);
  return panes.map((_, index) => ({
    x: (index % columns) * width,
    y: Math.floor(index / columns) * height,
    width,
    height,
  }));
}

/** One of several mazes side by side, with its caption. Returns the first row below it. */
export function paintPane(
  area: Surface,
  scene: PaneScene,
  viewport: Viewport,
  scale: Scale,
): number {
  const lines = captionRows(scene, area.width);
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
