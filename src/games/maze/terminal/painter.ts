// Lays out the terminal: one maze with its caption and legend, or several side by side. It keeps
// only the zoom and each pane's scroll offset.

import type { Locator, TerminalPainter } from '../../../ui/terminal/painter.ts';
import type { Rect, Size, Surface } from '../../../ui/terminal/surface.ts';
import { confetti } from '../presenter/race/confetti.ts';
import type { PaneScene, Scene, Target } from '../presenter/scene.ts';
import { captionRows, paintCentred } from './captions.ts';
import { paintLegendLine, paintSidebar, SIDEBAR_WIDTH } from './legend.ts';
import { extentOf, hasGlyphs, type Scale, scalesFor, Zoom } from './scales.ts';
import { paintPane, paneAreas, spaceUnderCaption } from './side-by-side.ts';
import { Viewport } from './viewport.ts';

const SIDEBAR_HEIGHT = 20;

/** The maze's place: in the middle, moved left to make room for a sidebar where one fits. */
function layOut(surface: Surface, extent: Size): { window: Rect; sidebar?: Rect } {
  if (extent.width + SIDEBAR_WIDTH > surface.width) return { window: surface.centred(extent) };
  const both = surface.centred({ ...extent, width: extent.width + SIDEBAR_WIDTH });
  const y = Math.min(both.y, surface.centred({ width: 0, height: SIDEBAR_HEIGHT }).y);
  const x = both.x + extent.width;
  return {
    window: { ...both, width: extent.width },
    sidebar: { x, y, width: surface.width - x, height: surface.height - y },
  };
}

/** Above a lone maze. With no room there, a solver's guarantee goes into the top wall. */
function paintHeading(surface: Surface, window: Rect, scene: PaneScene, scale: Scale): void {
  const lines = captionRows(scene, surface.width);
  const hasTopWall = hasGlyphs(scale) && window.height === extentOf(scene, scale).height;
  if (window.y >= lines.length) {
    for (const [row, line] of lines.entries()) {
      paintCentred(surface, window.y - lines.length + row, line);
    }
  } else if (scene.caption?.note && hasTopWall) {
    paintCentred(surface.part(window), 0, lines[0]);
  }
}

function paintConfetti(maze: Surface, celebration: number): void {
  for (const [index, { x, y, colour }] of confetti(celebration).entries()) {
    const [column, row] = [Math.floor(x * maze.width), Math.floor(y * maze.height)];
    maze.put(column, row, '*+x'[index % 3], { fg: colour, bold: true });
  }
}

class MazePainter implements TerminalPainter<Scene, Target> {
  private readonly zoom = new Zoom();
  private readonly viewports: Viewport[] = [];

  minimumSize(): Size {
    return { width: 24, height: 7 };
  }

  paint(surface: Surface, scene: Scene): Locator<Target> {
    const scenes = scene.panes.map((pane) => ({ ...scene, ...pane }));
    while (this.viewports.length < scenes.length) this.viewports.push(new Viewport());
    if (scenes.length === 1) return this.paintAlone(surface, scenes[0]);
    this.paintSideBySide(surface, scenes);
    return () => undefined;
  }

  private paintAlone(surface: Surface, scene: PaneScene): Locator<Target> {
    const scale = this.zoom.scaleFor(surface.look, surface, scene);
    const extent = extentOf(scene, scale);
    const { window, sidebar } = layOut(surface, extent);
    const locator = this.viewports[0].paint(surface, window, scene, scale);
    paintHeading(surface, window, scene, scale);
    if (scene.celebration) paintConfetti(surface.part(window), scene.celebration);
    if (sidebar) paintSidebar(surface.part(sidebar), scene, scale);
    else if (scene.activity === 'watch' && window.height === extent.height) {
      // Under the maze, or else in its bottom wall.
      const y = Math.min(window.y + window.height, surface.height - 1);
      paintLegendLine(surface, y, scene, scale);
    }
    return locator;
  }

  private paintSideBySide(surface: Surface, scenes: PaneScene[]): void {
    const [first] = scenes;
    const areas = paneAreas(surface, first, scalesFor(surface.look, first));
    const scale = this.zoom.scaleFor(surface.look, spaceUnderCaption(areas[0], first), first);
    let bottom = 0;
    for (const [index, area] of areas.entries()) {
      const viewport = this.viewports[index];
      bottom = area.y + paintPane(surface.part(area), scenes[index], viewport, scale);
    }
    if (bottom < surface.height) paintLegendLine(surface, bottom, first, scale);
  }
}

export function createPainter(): TerminalPainter<Scene, Target> {
  return new MazePainter();
}
