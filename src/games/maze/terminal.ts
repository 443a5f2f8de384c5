import { clamp, type Point } from '../../engine/direction.ts';
import { type Locator, scrollTo, type TerminalPainter } from '../../ui/terminal/painter.ts';
import { contains, type Rect, type Size, type Surface } from '../../ui/terminal/surface.ts';
import { isInside } from './grid.ts';
import type { Scene, Target } from './scene.ts';
import { GlyphPainter } from './terminal/glyphs.ts';
import { paintPixels } from './terminal/pixels.ts';
import { extentOf, PIXELS, type Scale, scalesFor } from './terminal/scales.ts';
import { paintSidebar, SIDEBAR_WIDTH } from './terminal/sidebar.ts';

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

/** The maze's place: in the middle, moved left to make room for a sidebar where one fits. */
function layOut(surface: Surface, extent: Size): { window: Rect; sidebar?: Rect } {
  if (extent.width + SIDEBAR_WIDTH > surface.width) return { window: surface.centred(extent) };
  const both = surface.centred({ ...extent, width: extent.width + SIDEBAR_WIDTH });
  const y = Math.min(both.y, surface.centred({ width: 0, height: 20 }).y);
  return {
    window: { ...both, width: extent.width },
    sidebar: { x: both.x + extent.width, y, width: SIDEBAR_WIDTH, height: surface.height - y },
  };
}

class MazePainter implements TerminalPainter<Scene, Target> {
  private scroll: Point = { x: 0, y: 0 };
  /** Scales up from the largest that shows the whole maze. */
  private zoom = 0;
  private zoomSteps = 0;

  minimumSize(): Size {
    return { width: 24, height: 7 };
  }

  paint(surface: Surface, scene: Scene): Locator<Target> {
    const scale = this.chooseScale(surface, scene);
    const extent = extentOf(scene.grid, scale, scene.walls === 'blocks');
    const { window, sidebar } = layOut(surface, extent);
    const scroll = this.follow(scene.focus, scale, window, extent);
    const part = surface.part(window);
    if (scale === PIXELS) paintPixels(part, scene, scroll);
    else new GlyphPainter(part, scene, scale, scroll).paint();
    paintScrollHints(part, scroll, extent);
    if (sidebar) paintSidebar(surface.part(sidebar), scene, scale === PIXELS);

    return (position) => {
      const cell = {
        x: Math.floor((position.x - window.x + scroll.x) / scale.width),
        y: Math.floor((position.y - window.y + scroll.y) / scale.height),
      };
      return contains(window, position) && isInside(scene.grid, cell) ? cell : undefined;
    };
  }

  private chooseScale(surface: Surface, scene: Scene): Scale {
    const scales = scalesFor(surface);
    const fits = (scale: Scale): boolean => {
      const { width, height } = extentOf(scene.grid, scale, scene.walls === 'blocks');
      return width <= surface.width && height <= surface.height;
    };
    const fitting = Math.max(0, scales.findLastIndex(fits));
    const wanted = fitting + this.zoom + scene.zoomSteps - this.zoomSteps;
    const index = clamp(wanted, 0, scales.length - 1);
    this.zoom = index - fitting;
    this.zoomSteps = scene.zoomSteps;
    return scales[index];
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

export function createPainter(): TerminalPainter<Scene, Target> {
  return new MazePainter();
}
