import { clamp } from '../../../engine/geometry.ts';
import type { Look, Size } from '../../../ui/terminal/surface.ts';
import type { Scene } from '../presenter/scene.ts';

/** The columns and rows that a cell takes, together with the wall before it. */
export type Scale = Size;

/** A quarter of a glyph to a tile: too small to edit or walk, but four searches fit in a row. */
export const QUADRANTS: Scale = { width: 1, height: 1 };

/** Half a glyph to a tile. Like quadrants, it needs colour and block glyphs. */
export const PIXELS: Scale = { width: 2, height: 1 };

/** One glyph to a tile: the smallest that needs neither. */
const NARROW: Scale = { width: 2, height: 2 };

const ROOMY_SCALES: readonly Scale[] = [
  { width: 4, height: 2 },
  { width: 6, height: 3 },
  { width: 8, height: 4 },
  { width: 10, height: 5 },
  { width: 12, height: 6 },
];

export function isPlain(look: Look): boolean {
  return look.ascii || look.colours === 'none';
}

/** Whether each tile has at least a glyph to itself. */
export function hasGlyphs(scale: Scale): boolean {
  return scale !== QUADRANTS && scale !== PIXELS;
}

/** Smallest first. */
export function scalesFor(look: Look, { panes }: Scene): readonly Scale[] {
  if (isPlain(look)) return [NARROW, ...ROOMY_SCALES];
  return [...(panes.length > 1 ? [QUADRANTS] : []), PIXELS, ...ROOMY_SCALES];
}

export function wallSize({ walls }: Scene, scale: Scale): Size {
  if (walls === 'lines' || !ROOMY_SCALES.includes(scale)) return { width: 1, height: 1 };
  const height = scale.height >> 1;
  return { width: 2 * height, height };
}

export function extentOf(scene: Scene, scale: Scale): Size {
  const wall = wallSize(scene, scale);
  return {
    width: scene.grid.width * scale.width + wall.width,
    height: scene.grid.height * scale.height + wall.height,
  };
}

export function fitsIn(space: Size, scene: Scene, scale: Scale): boolean {
  const { width, height } = extentOf(scene, scale);
  return width <= space.width && height <= space.height;
}

/** Counts the player's zoom from the largest scale that shows the whole maze. */
export class Zoom {
  private zoom = 0;
  private zoomSteps = 0;

  scaleFor(look: Look, space: Size, scene: Scene): Scale {
    const scales = scalesFor(look, scene);
    const largestWhole = scales.findLastIndex((scale) => fitsIn(space, scene, scale));
    const fitting = Math.max(0, largestWhole);
    const wanted = fitting + this.zoom + scene.zoomSteps - this.zoomSteps;
    const index = clamp(wanted, 0, scales.length - 1);
    this.zoom = index - fitting;
    this.zoomSteps = scene.zoomSteps;
    return scales[index];
  }
}
