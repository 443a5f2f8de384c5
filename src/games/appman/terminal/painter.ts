// Paints App-Man in a terminal. It picks the largest picture of the maze that fits beside the
// panel, and scrolls a maze that does not fit at all.

import type { Point } from '../../../engine/geometry.ts';
import { type Panel, scrollTo, type TerminalPainter } from '../../../ui/terminal/painter.ts';
import type { Rect, Size, Surface } from '../../../ui/terminal/surface.ts';
import type { Scene, Target } from '../presenter/scene.ts';
import { GlyphMaze } from './glyph-maze.ts';
import { paintLabels } from './labels.ts';
import { PANEL_WIDTH, panelHeight, SidePanel } from './panel.ts';
import { PixelMaze } from './pixel-maze.ts';
import { gridSize, type MazeRenderer } from './renderer.ts';

const PANEL_GAP = 3;
/** What an 80 by 24 terminal leaves for the board. A larger maze scrolls. */
const STANDARD: Size = { width: 80, height: 21 };
/** Tiles kept in sight around the player in a maze that scrolls. */
const SCROLL_MARGIN = 7;
/** Pixels to a tile, from the finest picture down. */
const TILE_SIZES = [5, 4, 3];

/** Where everything goes. It changes only with the window. */
interface ScreenLayout {
  renderer: MazeRenderer;
  maze: Size;
  /** The part of the surface through which the maze is seen. */
  window: Rect;
  panel: Rect;
}

function mazeSize({ maze }: Scene, { cells }: MazeRenderer): Size {
  const { width, height } = gridSize(maze, cells);
  return { width, height: Math.floor(height) };
}

function boardSize(scene: Scene, renderer: MazeRenderer): Size {
  const { width, height } = mazeSize(scene, renderer);
  return { width: width + PANEL_GAP + PANEL_WIDTH, height: Math.max(height, panelHeight(scene)) };
}

function minimumSize(scene: Scene): Size {
  const { width, height } = boardSize(scene, new GlyphMaze(1));
  return { width: Math.min(width, STANDARD.width), height: Math.min(height, STANDARD.height) };
}

function rendererFor(surface: Surface, scene: Scene): MazeRenderer {
  const fits = (renderer: MazeRenderer): boolean => {
    const { width, height } = boardSize(scene, renderer);
    return width <= surface.width && height <= surface.height;
  };
  const isRich = surface.hasShades && !surface.look.ascii;
  const larger: MazeRenderer[] = isRich
    ? TILE_SIZES.map((tile) => new PixelMaze(tile))
    : [new GlyphMaze(2)];
  return larger.find(fits) ?? new GlyphMaze(1);
}

function layOut(surface: Surface, scene: Scene): ScreenLayout {
  const renderer = rendererFor(surface, scene);
  const { x, y, width, height } = surface.centred(boardSize(scene, renderer));
  return {
    renderer,
    maze: mazeSize(scene, renderer),
    window: { x, y, width: width - PANEL_GAP - PANEL_WIDTH, height },
    panel: { x: x + width - PANEL_WIDTH, y, width: PANEL_WIDTH, height },
  };
}

function scrolled(from: Point, { renderer, maze, window }: ScreenLayout, scene: Scene): Point {
  const focus = renderer.cellOf(scene.focus);
  const along = (axis: 'x' | 'y', side: 'width' | 'height'): number =>
    scrollTo({
      offset: from[axis],
      focus: focus[axis],
      visible: window[side],
      total: maze[side],
      margin: SCROLL_MARGIN * renderer.cells[axis],
    });
  return { x: along('x', 'width'), y: along('y', 'height') };
}

/** A painter serves one game, whose maze keeps its size and its ghosts throughout. */
class MazePainter implements TerminalPainter<Scene, Target> {
  private readonly panel = new SidePanel();
  private minimum: Size | undefined;
  private last: { surface: Surface; layout: ScreenLayout } | undefined;
  private offset: Point = { x: 0, y: 0 };

  minimumSize(scene: Scene): Size {
    this.minimum ??= minimumSize(scene);
    return this.minimum;
  }

  paint(surface: Surface, scene: Scene, extra?: Panel): undefined {
    if (!this.last?.surface.isLike(surface))
      this.last = { surface, layout: layOut(surface, scene) };
    const { layout } = this.last;
    const maze = this.scrollMaze(surface.part(layout.window), layout, scene);
    layout.renderer.paint(maze, scene);
    paintLabels(maze, scene, layout.renderer);
    const column = extra ? { ...layout.panel, y: 0, height: surface.height } : layout.panel;
    this.panel.paint(surface.part(column), scene);
    const y = panelHeight(scene);
    extra?.paint(surface.part({ ...column, y, height: extra.heightAt(PANEL_WIDTH) }));
  }

  private scrollMaze(window: Surface, layout: ScreenLayout, scene: Scene): Surface {
    const { width, height } = layout.maze;
    if (width === window.width && height === window.height) return window;
    this.offset = scrolled(this.offset, layout, scene);
    return window.part({ x: -this.offset.x, y: -this.offset.y, width, height });
  }
}

export function createPainter(): TerminalPainter<Scene, Target> {
  return new MazePainter();
}
