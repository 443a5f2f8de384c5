import type { Point } from '../../../engine/geometry.ts';
import { scrollTo, type TerminalPainter } from '../../../ui/terminal/painter.ts';
import type { Rect, Size, Surface } from '../../../ui/terminal/surface.ts';
import type { Scene, Target } from '../presenter/scene.ts';
import { GlyphMaze } from './glyph-maze.ts';
import { cellOf, gridSize, type MazeRenderer } from './grid.ts';
import { paintLabels } from './labels.ts';
import { PANEL_WIDTH, panelHeight, SidePanel } from './panel.ts';
import { PixelMaze } from './pixel-maze.ts';

const PANEL_GAP = 3;
const STANDARD_BOARD: Size = { width: 80, height: 21 };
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

function mazeSize({ maze }: Scene, { columns, rows }: MazeRenderer): Size {
  const { width, height } = gridSize(maze, { x: columns, y: rows });
  return { width, height: Math.floor(height) };
}

function boardSize(scene: Scene, renderer: MazeRenderer): Size {
  const { width, height } = mazeSize(scene, renderer);
  return { width: width + PANEL_GAP + PANEL_WIDTH, height: Math.max(height, panelHeight(scene)) };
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
  const focus = cellOf(scene.focus, renderer);
  const along = (axis: 'x' | 'y', side: 'width' | 'height', pitch: number): number =>
    scrollTo({
      offset: from[axis],
      focus: focus[axis],
      visible: window[side],
      total: maze[side],
      margin: SCROLL_MARGIN * pitch,
    });
  return { x: along('x', 'width', renderer.columns), y: along('y', 'height', renderer.rows) };
}

/** A painter serves one game, whose maze keeps its size and its ghosts throughout. */
class MazePainter implements TerminalPainter<Scene, Target> {
  private readonly panel = new SidePanel();
  private minimum: Size | undefined;
  private last: { surface: Surface; layout: ScreenLayout } | undefined;
  private offset: Point = { x: 0, y: 0 };

  minimumSize(scene: Scene): Size {
    if (this.minimum) return this.minimum;
    const { width, height } = boardSize(scene, new GlyphMaze(1));
    this.minimum = {
      width: Math.min(width, STANDARD_BOARD.width),
      height: Math.min(height, STANDARD_BOARD.height),
    };
    return this.minimum;
  }

  paint(surface: Surface, scene: Scene): undefined {
    const layout = this.layoutFor(surface, scene);
    const maze = this.scrollMaze(surface.part(layout.window), layout, scene);
    layout.renderer.paint(maze, scene);
    paintLabels(maze, scene, layout.renderer);
    this.panel.paint(surface.part(layout.panel), scene);
  }

  private layoutFor(surface: Surface, scene: Scene): ScreenLayout {
    if (!this.last?.surface.isLike(surface))
      this.last = { surface, layout: layOut(surface, scene) };
    return this.last.layout;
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
