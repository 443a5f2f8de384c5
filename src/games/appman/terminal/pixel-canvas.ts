// A picture with two pixels to a cell. It holds only the pixels that are set.
import type { Point } from '../../../engine/geometry.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Size, Surface } from '../../../ui/terminal/surface.ts';
import type { Sprite } from './sprites.ts';

const SPRITE_MARKS: Readonly<Record<string, Colour>> = { o: 'white', '*': 'black' };

type PixelAt = (x: number, y: number) => Colour | undefined;

export class PixelCanvas {
  private readonly colours = new Map<number, Colour>();

  constructor(private readonly size: Size) {}

  at(x: number, y: number): Colour | undefined {
    return this.colours.get(y * this.size.width + x);
  }

  set(x: number, y: number, colour: Colour): void {
    const { width } = this.size;
    if (x >= 0 && x < width && y >= 0) this.colours.set(y * width + x, colour);
  }

  fill(x: number, y: number, width: number, height: number, colour: Colour): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.set(column, row, colour);
    }
  }

  drawSprite(centre: Point, sprite: Sprite, body: Colour): void {
    const half = sprite.length >> 1;
    sprite.forEach((row, dy) => {
      for (let dx = 0; dx < row.length; dx++) {
        if (row[dx] === ' ') continue;
        this.set(centre.x - half + dx, centre.y - half + dy, SPRITE_MARKS[row[dx]] ?? body);
      }
    });
  }

  /** A cell that is only half covered takes its other pixel from `beneath`. */
  paint(surface: Surface, beneath?: PixelAt): void {
    const { width } = this.size;
    for (const index of this.colours.keys()) {
      const x = index % width;
      const y = (index - x) / width;
      const top = y - (y % 2);
      if (y !== top && this.at(x, top)) continue;
      const upper = this.at(x, top) ?? beneath?.(x, top);
      const lower = this.at(x, top + 1) ?? beneath?.(x, top + 1);
      if (upper) surface.put(x, top / 2, '▀', { fg: upper, bg: lower ?? 'ground' });
      else surface.put(x, top / 2, '▄', { fg: lower, bg: 'ground' });
    }
  }
}
