import { clamp, type Point, STEP } from '../../engine/direction.ts';
import { keyLabel } from '../../ui/commands.ts';
import type { Style } from '../../ui/terminal/cells.ts';
import { scrollTo, type TerminalPainter } from '../../ui/terminal/painter.ts';
import type { Size, Surface } from '../../ui/terminal/surface.ts';
import type { Scene, Target } from './scene.ts';
import { paintGlyphMaze } from './terminal-glyphs.ts';
import { gridSize } from './terminal-grid.ts';
import { PANEL_WIDTH, paintPanel, panelHeight } from './terminal-panel.ts';
import { paintPixelMaze } from './terminal-pixels.ts';

const PANEL_GAP = 3;
const STANDARD_BOARD: Size = { width: 80, height: 21 };
/** Tiles kept in sight around the player in a maze that scrolls. */
const SCROLL_MARGIN = 7;

/** One way to draw the maze. */
interface Rendering {
  /** Cells from one tile to the next. */
  columns: number;
  rows: number;
  paint(surface: Surface, scene: Scene): void;
}

function inGlyphs(scale: number): Rendering {
  const pitch = { x: 2 * scale, y: scale };
  return {
    columns: pitch.x,
    rows: pitch.y,
    paint: (surface, scene) => paintGlyphMaze(surface, scene, pitch),
  };
}

function inPixels(tile: number): Rendering {
  return {
    columns: tile,
    rows: tile / 2,
    paint: (surface, scene) => paintPixelMaze(surface, scene, tile),
  };
}

// Largest first.
const SMALLEST = inGlyphs(1);
const RICH = [inPixels(5), inPixels(4), inPixels(3)];
const PLAIN = [inGlyphs(2)];

function mazeSize({ maze }: Scene, { columns, rows }: Rendering): Size {
  const { width, height } = gridSize(maze, { x: columns, y: rows });
  return { width, height: Math.floor(height) };
}

function boardSize(scene: Scene, rendering: Rendering): Size {
  const { width, height } = mazeSize(scene, rendering);
  return { width: width + PANEL_GAP + PANEL_WIDTH, height: Math.max(height, panelHeight(scene)) };
}

function renderingFor(surface: Surface, scene: Scene): Rendering {
  const fits = (rendering: Rendering): boolean => {
    const { width, height } = boardSize(scene, rendering);
    return width <= surface.width && height <= surface.height;
  };
  return (surface.hasShades && !surface.look.ascii ? RICH : PLAIN).find(fits) ?? SMALLEST;
}

function cellOf({ x, y }: Point, { columns, rows }: Rendering): Point {
  return { x: Math.round(x * columns), y: Math.floor(y * rows + 0.25) };
}

/** Words over the maze, which are text however the maze itself is drawn. */
function paintLabels(maze: Surface, scene: Scene, rendering: Rendering): void {
  const label = (place: Point, text: string, style: Style): void => {
    const { x, y } = cellOf(place, rendering);
    const left = clamp(x - (text.length >> 1), 0, maze.width - text.length);
    maze.text(left, clamp(y, 0, maze.height - 1), text, { bg: 'ground', bold: true, ...style });
  };
  const { focus, wanted, banner } = scene;
  for (const { target, initial, colour } of scene.plans) {
    if (target) label(target, initial, { fg: colour, inverse: true });
  }
  if (focus !== scene.player && !scene.ghostsHidden) {
    const { x, y } = STEP[wanted ?? 'up'];
    const place = { x: focus.x + 1.25 * x, y: focus.y + 1.25 * y };
    label(place, wanted ? keyLabel(wanted) : 'YOU', { fg: 'text', inverse: true });
  }
  for (const { x, y, text, colour } of scene.popups) label({ x, y: y - 1 }, text, { fg: colour });
  if (banner) label(banner, ` ${banner.text} `, { fg: 'accent' });
}

function scrolled(from: Point, window: Size, scene: Scene, rendering: Rendering): Point {
  const whole = mazeSize(scene, rendering);
  const focus = cellOf(scene.focus, rendering);
  const along = (axis: 'x' | 'y', side: 'width' | 'height', pitch: number): number =>
    scrollTo({
      offset: from[axis],
      focus: focus[axis],
      visible: window[side],
      total: whole[side],
      margin: SCROLL_MARGIN * pitch,
    });
  return { x: along('x', 'width', rendering.columns), y: along('y', 'height', rendering.rows) };
}

export function createPainter(): TerminalPainter<Scene, Target> {
  let offset: Point = { x: 0, y: 0 };
  return {
    minimumSize(scene): Size {
      const { width, height } = boardSize(scene, SMALLEST);
      return {
        width: Math.min(width, STANDARD_BOARD.width),
        height: Math.min(height, STANDARD_BOARD.height),
      };
    },
    paint(surface, scene): undefined {
      const rendering = renderingFor(surface, scene);
      const board = surface.part(surface.centred(boardSize(scene, rendering)));
      const { width, height } = board;
      const window = board.part({ x: 0, y: 0, width: width - PANEL_GAP - PANEL_WIDTH, height });
      offset = scrolled(offset, window, scene, rendering);
      const maze = window.part({ x: -offset.x, y: -offset.y, ...mazeSize(scene, rendering) });
      rendering.paint(maze, scene);
      paintLabels(maze, scene, rendering);
      paintPanel(board.part({ x: width - PANEL_WIDTH, y: 0, width: PANEL_WIDTH, height }), scene);
    },
  };
}
