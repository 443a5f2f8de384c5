import type { Point } from '../../../engine/geometry.ts';
import { type Locator, scrollTo } from '../../../ui/terminal/painter.ts';
import { contains, type Rect, type Size, type Surface } from '../../../ui/terminal/surface.ts';
import { type PaneScene, type Target, targetAt } from '../presenter/scene.ts';
import { GlyphPainter } from './glyphs.ts';
import { paintPixels, paintQuadrants } from './pixels.ts';
import { extentOf, PIXELS, QUADRANTS, type Scale, wallSize } from './scales.ts';

const MARGIN_CELLS = 3;

/** An arrow on each edge beyond which the maze goes on. */
function paintScrollHints(window: Surface, scroll: Point, extent: Size): void {
  const { width, height } = window;
  const style = { fg: 'accent', bold: true } as const;
  if (scroll.y > 0) window.put(width >> 1, 0, '↑', style);
  if (scroll.x > 0) window.put(0, height >> 1, '←', style);
  if (scroll.y + height < extent.height) window.put(width >> 1, height - 1, '↓', style);
  if (scroll.x + width < extent.width) window.put(width - 1, height >> 1, '→', style);
}

/** One picture of the maze, which scrolls to keep its focus in sight. */
export class Viewport {
  private scroll: Point = { x: 0, y: 0 };

  paint(surface: Surface, window: Rect, scene: PaneScene, scale: Scale): Locator<Target> {
    const extent = extentOf(scene, scale);
    const scroll = this.follow(scene.focus, scale, window, extent);
    const part = surface.part(window);
    if (scale === QUADRANTS) paintQuadrants(part, scene, scroll);
    else if (scale === PIXELS) paintPixels(part, scene, scroll);
    else new GlyphPainter(part, scene, scale, scroll).paint();
    paintScrollHints(part, scroll, extent);

    const wall = wallSize(scene, scale);
    return (position) => {
      const along = (axis: keyof Point, length: keyof Size): number =>
        (position[axis] - window[axis] + scroll[axis] - (wall[length] - 1) / 2) / scale[length];
      const place = { x: along('x', 'width'), y: along('y', 'height') };
      return contains(window, position) ? targetAt(scene.grid, place) : undefined;
    };
  }

  private follow(focus: Point, scale: Scale, window: Size, extent: Size): Point {
    const along = (axis: keyof Point, length: keyof Size): number =>
      scrollTo({
        offset: this.scroll[axis],
        focus: focus[axis] * scale[length] + (scale[length] >> 1),
        visible: window[length],
        total: extent[length],
        margin: MARGIN_CELLS * scale[length],
      });
    this.scroll = { x: along('x', 'width'), y: along('y', 'height') };
    return this.scroll;
  }
}
