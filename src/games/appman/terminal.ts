import { plural } from '../../engine/text.ts';
import { keyLabel } from '../../ui/commands.ts';
import type { TerminalPainter } from '../../ui/terminal/painter.ts';
import type { Size, Surface } from '../../ui/terminal/surface.ts';
import { DANGER_STEPS, type Scene, type SceneGhost } from './scene.ts';
import { paintGhostGlyph, paintGlyphMaze, paintPlayerGlyph } from './terminal-glyphs.ts';
import { gridSize } from './terminal-grid.ts';
import { paintPixelMaze } from './terminal-pixels.ts';

const PANEL_WIDTH = 25;
const PANEL_GAP = 3;
const PLAYER_PANEL_HEIGHT = 7;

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

function mazeSize({ view }: Scene, { columns, rows }: Rendering): Size {
  const { width, height } = gridSize(view.maze, { x: columns, y: rows });
  return { width, height: Math.floor(height) };
}

function panelHeight({ ghosts }: Scene): number {
  return PLAYER_PANEL_HEIGHT + (ghosts.length > 0 ? 2 * ghosts.length + 1 : 0);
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

function paintPlayerPanel(surface: Surface, { view, cleared }: Scene): void {
  const inside = surface.frame({ fg: 'faint' }, 'You');
  paintPlayerGlyph(inside, { x: 2, y: 0 }, '^_^');
  inside.text(5, 0, 'App-Man', { bold: true });
  inside.meter(1, 2, inside.width - 2, cleared, { fg: 'accent' });
  inside.text(1, 3, `${plural(view.coinsLeft, 'coin')} left`);
  if (view.wanted) inside.text(14, 0, `next ${keyLabel(view.wanted)}`, { fg: 'accent' });
}

function paintGhostRow(surface: Surface, ghost: SceneGhost): void {
  const y = 2 * ghost.index;
  paintGhostGlyph(surface, { x: 2, y }, ghost);
  surface.text(5, y, ghost.name);
  const near = ghost.steps <= DANGER_STEPS;
  const distance = `${near ? '! ' : ''}${ghost.steps} away`.padStart(9);
  surface.text(13, y, distance, near ? { fg: 'bad', bold: true } : { fg: 'muted' });
}

function paintPanel(surface: Surface, scene: Scene): void {
  const box = (y: number, height: number): Surface =>
    surface.part({ x: 0, y, width: PANEL_WIDTH, height });
  paintPlayerPanel(box(0, PLAYER_PANEL_HEIGHT - 1), scene);
  if (scene.ghosts.length === 0) return;
  const ghostBox = box(PLAYER_PANEL_HEIGHT, panelHeight(scene) - PLAYER_PANEL_HEIGHT);
  const inside = ghostBox.frame({ fg: 'faint' }, 'Ghosts');
  for (const ghost of scene.ghosts) paintGhostRow(inside, ghost);
}

export function createPainter(): TerminalPainter<Scene, never> {
  return {
    minimumSize: (scene) => boardSize(scene, SMALLEST),
    paint(surface, scene): undefined {
      const rendering = renderingFor(surface, scene);
      const board = surface.part(surface.centred(boardSize(scene, rendering)));
      const maze = board.part({ x: 0, y: 0, ...mazeSize(scene, rendering) });
      rendering.paint(maze, scene);
      if (scene.banner) {
        const row = Math.floor(scene.banner.row * rendering.rows);
        maze.centreText(row, `  ${scene.banner.text}  `, {
          fg: 'accent',
          bg: 'ground',
          bold: true,
        });
      }
      const x = maze.width + PANEL_GAP;
      paintPanel(board.part({ x, y: 0, width: PANEL_WIDTH, height: board.height }), scene);
    },
  };
}
