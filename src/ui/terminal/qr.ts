import type { Size, Surface } from './surface.ts';

type Modules = readonly (readonly boolean[])[];

/** The standard asks for four blank modules all round. Cameras manage with two. */
const MARGINS = [4, 3, 2];
/** By whether the upper and the lower half are filled. */
const HALVES = [' ', '▄', '▀', '█'];

/** The cells that a QR code takes, two modules to a cell, if it can be drawn in `room` at all. */
export function qrSize(modules: Modules, room: Surface): Size | undefined {
  if (room.look.ascii) return undefined;
  const sizes = MARGINS.map((margin) => modules.length + 2 * margin);
  const width = sizes.find((side) => side <= room.width && side <= 2 * room.height);
  return width === undefined ? undefined : { width, height: Math.ceil(width / 2) };
}

/** Fills a surface of `qrSize`. Without colours the ink is taken to be light, as it mostly is. */
export function paintQr(surface: Surface, modules: Modules): void {
  const margin = (surface.width - modules.length) / 2;
  const isDark = (x: number, y: number): boolean => modules[y - margin]?.[x - margin] ?? false;
  for (let y = 0; y < surface.height; y++) {
    for (let x = 0; x < surface.width; x++) {
      const [upper, lower] = [isDark(x, 2 * y), isDark(x, 2 * y + 1)];
      if (surface.look.colours === 'none') {
        surface.put(x, y, HALVES[2 * Number(!upper) + Number(!lower)]);
      } else {
        // A background fills its cell whatever the font's line spacing, which a block does not.
        const [fg, bg] = [upper, lower].map((dark) => (dark ? 'black' : 'white'));
        surface.put(x, y, upper === lower ? ' ' : '▀', { fg, bg });
      }
    }
  }
}
