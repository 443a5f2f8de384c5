import type { Rect, Size } from '../../../ui/terminal/surface.ts';
import type { Caption, Picture } from '../presenter/scene.ts';
import { linesOf, NARROWEST_CAPTION } from './captions.ts';
import { extentOf, fitsIn, hasGlyphs, type Scale } from './scales.ts';

/** What a slot leaves for the maze under its caption. */
export function roomIn(slot: Size, caption: Caption | undefined): Size {
  const lines = caption ? linesOf(caption, slot.width).length : 0;
  return { width: slot.width, height: Math.max(1, slot.height - lines) };
}

/** Whether the maze would scroll under its caption, but not with that written into its outer wall. */
export function needsInlay(slot: Size, picture: Picture, scale: Scale): boolean {
  const room = roomIn(slot, picture.caption);
  const hasTwoLines = slot.height - room.height === 2;
  return (
    hasTwoLines && hasGlyphs(scale) && !fitsIn(room, picture, scale) && fitsIn(slot, picture, scale)
  );
}

/** Below 1, the share of the maze that a slot shows. From 1 up, how large a scale shows it all. */
function meritOf(slot: Size, picture: Picture, scales: readonly Scale[]): number {
  const room = roomIn(slot, picture.caption);
  const fitting = scales.findLastIndex((scale) => fitsIn(room, picture, scale));
  if (fitting >= 0) return 1 + fitting;
  const { width, height } = extentOf(picture, scales[0]);
  return Math.min(1, room.width / width) * Math.min(1, room.height / height);
}

/** Equal slots for panes side by side, in as many columns as show the maze best. */
export function slotsFor(area: Size, picture: Picture, scales: readonly Scale[]): Rect[] {
  const { panes } = picture;
  const most = Math.max(1, Math.min(panes.length, Math.floor(area.width / NARROWEST_CAPTION)));
  const layouts = Array.from({ length: most }, (_, fewer) => {
    const columns = most - fewer;
    const width = Math.floor(area.width / columns);
    const height = Math.floor(area.height / Math.ceil(panes.length / columns));
    return { columns, width, height, merit: meritOf({ width, height }, picture, scales) };
  });
  const [{ columns, width, height }] = layouts.sort((one, other) => other.merit - one.merit);
  return panes.map((_, index) => ({
    x: (index % columns) * width,
    y: Math.floor(index / columns) * height,
    width,
    height,
  }));
}
