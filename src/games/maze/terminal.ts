import type { Locator, TerminalPainter } from '../../ui/terminal/painter.ts';
import type { Rect, Size, Surface } from '../../ui/terminal/surface.ts';
import { textWidth } from '../../ui/terminal/width.ts';
import type { Caption, Picture, Scene, Target } from './scene.ts';
import { extentOf, PIXELS, scalesFor } from './terminal/scales.ts';
import { paintSidebar, SIDEBAR_WIDTH } from './terminal/sidebar.ts';
import { Viewport, Zoom } from './terminal/viewport.ts';

const CAPTION = { width: 38, height: 2 };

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

function paintCaption(surface: Surface, { title, note, facts }: Caption): void {
  const heading = note ? `${title}  ${note}` : title;
  const left = Math.max(0, (surface.width - textWidth(heading)) >> 1);
  const end = surface.text(left, 0, title, { fg: 'cyan', bold: true });
  surface.text(end + 2, 0, note, { fg: 'muted' });
  surface.centreText(1, facts, {});
}

/** Equal slots, in as many columns as show the most of the maze. */
function slotsFor(surface: Surface, { grid, panes, walls }: Scene): Rect[] {
  const smallest = extentOf(grid, scalesFor(surface)[0], walls === 'blocks');
  const most = Math.max(1, Math.min(panes.length, Math.floor(surface.width / CAPTION.width)));
  const sizes = Array.from({ length: most }, (_, index) => ({
    columns: index + 1,
    width: Math.floor((surface.width + 1) / (index + 1)) - 1,
    height: Math.floor(surface.height / Math.ceil(panes.length / (index + 1))),
  }));
  const share = ({ width, height }: Size): number =>
    Math.min(width / smallest.width, (height - CAPTION.height) / smallest.height);
  const [{ columns, width, height }] = sizes.sort((one, other) => share(other) - share(one));
  return panes.map((_, index) => {
    return {
      x: (index % columns) * (width + 1),
      y: Math.floor(index / columns) * height,
      width,
      height,
    };
  });
}

class MazePainter implements TerminalPainter<Scene, Target> {
  private readonly zoom = new Zoom();
  private readonly viewports: Viewport[] = [];

  minimumSize(): Size {
    return { width: 24, height: 7 };
  }

  paint(surface: Surface, scene: Scene): Locator<Target> {
    const pictures = scene.panes.map((pane) => ({ ...scene, ...pane }));
    while (this.viewports.length < pictures.length) this.viewports.push(new Viewport());
    if (pictures.length === 1) return this.paintAlone(surface, pictures[0]);
    slotsFor(surface, scene).forEach((slot, index) => {
      this.paintPane(surface.part(slot), pictures[index], this.viewports[index]);
    });
    return () => undefined;
  }

  private paintAlone(surface: Surface, picture: Picture): Locator<Target> {
    const scale = this.zoom.scaleFor(surface, surface, picture);
    const { window, sidebar } = layOut(
      surface,
      extentOf(picture.grid, scale, picture.walls === 'blocks'),
    );
    if (sidebar) paintSidebar(surface.part(sidebar), picture, scale === PIXELS);
    if (picture.caption && window.y >= CAPTION.height) {
      paintCaption(
        surface.part({
          x: 0,
          y: window.y - CAPTION.height,
          width: surface.width,
          height: CAPTION.height,
        }),
        picture.caption,
      );
    }
    return this.viewports[0].paint(surface, window, picture, scale);
  }

  private paintPane(slot: Surface, picture: Picture, viewport: Viewport): void {
    const room = { width: slot.width, height: Math.max(1, slot.height - CAPTION.height) };
    const scale = this.zoom.scaleFor(slot, room, picture);
    const extent = extentOf(picture.grid, scale, picture.walls === 'blocks');
    const window = slot.centred({
      width: extent.width,
      height: Math.min(extent.height, room.height) + CAPTION.height,
    });
    const { y, height } = window;
    if (picture.caption)
      paintCaption(
        slot.part({ x: 0, y, width: slot.width, height: CAPTION.height }),
        picture.caption,
      );
    viewport.paint(
      slot,
      { ...window, y: y + CAPTION.height, height: height - CAPTION.height },
      picture,
      scale,
    );
  }
}

export function createPainter(): TerminalPainter<Scene, Target> {
  return new MazePainter();
}
