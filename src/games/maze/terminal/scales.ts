import type { Look, Size, Surface } from '../../../ui/terminal/surface.ts';
import type { Grid } from '../grid.ts';

/** The columns and rows that a cell takes, together with the wall before it. */
export type Scale = Size;

/** Half a row to a tile, which needs colour and block glyphs. */
export const PIXELS: Scale = { width: 2, height: 1 };

/** One glyph to a tile: the smallest that needs neither. */
const NARROW: Scale = { width: 2, height: 2 };

const GLYPH_SCALES: readonly Scale[] = [
  { width: 4, height: 2 },
  { width: 6, height: 3 },
  { width: 8, height: 4 },
];

export function isPlain(look: Look): boolean {
  return look.ascii || look.colours === 'none';
}

/** Smallest first. */
export function scalesFor({ look }: Surface): readonly Scale[] {
  return [isPlain(look) ? NARROW : PIXELS, ...GLYPH_SCALES];
}

export function wallSize(scale: Scale, asBlocks: boolean): Size {
  if (!asBlocks || scale === PIXELS || scale === NARROW) return { width: 1, height: 1 };
  const height = scale.height >> 1;
  return { width: 2 * height, height };
}

export function extentOf(grid: Grid, scale: Scale, asBlocks: boolean): Size {
  const wall = wallSize(scale, asBlocks);
  return {
    width: grid.width * scale.width + wall.width,
    height: grid.height * scale.height + wall.height,
  };
}
