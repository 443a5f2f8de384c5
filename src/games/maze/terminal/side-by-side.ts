import type { Rect, Size } from '../../../ui/terminal/surface.ts';
import type { Caption, PaneScene } from '../presenter/scene.ts';
import { captionRows, NARROWEST_CAPTION } from './captions.ts';
import { extentOf, fitsIn, hasGlyphs, type Scale } from './scales.ts';

/** What a area leaves for the maze under its caption. */
export function spaceUnderCaption(area: Size, caption: Caption | undefined): Size {
  const lines = caption ? captionRows(caption, area.width).length : 0;
  return { width: area.width, height: Math.max(1, area.height - lines) };
}

/** Whether the maze would scroll under its caption, but not with that written into its outer wall. */
export function needsCaptionInWall(area: Size, scene: PaneScene, scale: Scale): boolean {
  const space = spaceUnderCaption(area, scene.caption);
  const hasTwoLines = area.height - space.height === 2;
  return (
    hasTwoLines && hasGlyphs(scale) && !fitsIn(space, scene, scale) && fitsIn(area, scene, scale)
  );
}

/** Below 1, the share of the maze that a area shows. From 1 up, how large a scale shows it all. */
function layoutScore(area: Size, scene: PaneScene, scales: readonly Scale[]): number {
  const space = spaceUnderCaption(area, scene.caption);
  const fitting = scales.findLastIndex((scale) => fitsIn(space, scene, scale));
  if (fitting >= 0) return 1 + fitting;
  const { width, height } = extentOf(scene, scales[0]);
  return Math.min(1, space.width / width) * Math.min(1, space.height / height);
}

/** Equal areas for panes side by side, in as many columns as show the maze best. */
export function paneAreas(area: Size, scene: PaneScene, scales: readonly Scale[]): Rect[] {
  const { panes } = scene;
  const most = Math.max(1, Math.min(panes.length, Math.floor(area.width / NARROWEST_CAPTION)));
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
